import { PRESET_NAMES, PRESETS, type Rules } from '../../../shared/engine/rules.ts';
import { commonText as common, rulesText as t } from '../text/phrases.ts';
import { Choices, Switch } from './fields.tsx';
import { VARIANTS } from './game-summary.tsx';

/** Where the two presets differ. */
export const SETTINGS = ['anyoneBlocks', 'provenCard', 'secondChanceBlock', 'mayConcede', 'duelCoins'] as const;
type Setting = (typeof SETTINGS)[number];

type Described = { [Name in Setting]: `${Name}_${Rules[Name]}` }[Setting];
export const describeSetting = (setting: Setting, value: Rules[Setting]) => t(`${setting}_${value}` as Described);

export function RulesPicker({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }) {
  const { inquisitor, reformation, duelDraft } = rules;
  return (
    <>
      <Choices
        label={t('ruleSet')}
        value={rules.preset}
        options={PRESET_NAMES.map((preset) => [preset, common(preset), t(preset)] as const)}
        onChange={(preset) => onChange({ ...PRESETS[preset], inquisitor, reformation, duelDraft })}
      />
      <details>
        <summary>{t('adjust')}</summary>
        <div class="stack">
          {VARIANTS.map((variant) => (
            <Switch
              key={variant}
              label={common(variant)}
              hint={t(variant)}
              on={rules[variant]}
              onChange={(on) => onChange({ ...rules, [variant]: on })}
            />
          ))}
          {SETTINGS.map((setting) => (
            <Choices
              key={setting}
              label={t(setting)}
              value={rules[setting]}
              options={PRESET_NAMES.map((preset) => {
                const value = PRESETS[preset][setting];
                return [value, common(preset), describeSetting(setting, value)] as const;
              })}
              onChange={(value) => onChange({ ...rules, [setting]: value })}
            />
          ))}
        </div>
      </details>
    </>
  );
}
