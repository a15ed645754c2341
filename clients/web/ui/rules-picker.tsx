import { PRESET_NAMES, PRESETS, type Rules } from '../../../shared/engine/rules.ts';
import { changedSettings, SETTINGS, type Setting } from '../../../shared/text/rule-set.ts';
import { ruleSetName } from '../text/format.ts';
import { commonText as common, rulesText as t } from '../text/phrases.ts';
import { Choices, Switch } from './fields.tsx';
import { VARIANTS } from './game-summary.tsx';

type Described = { [Name in Setting]: `${Name}_${Rules[Name]}` }[Setting];
export const describeSetting = (setting: Setting, value: Rules[Setting]) => t(`${setting}_${value}` as Described);

export function RulesPicker({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }) {
  const { inquisitor, reformation, duelDraft } = rules;
  const isChanged = changedSettings(rules).length > 0;
  return (
    <>
      <Choices
        label={t('ruleSet')}
        value={rules.preset}
        options={PRESET_NAMES.map((preset) =>
          preset === rules.preset && isChanged
            ? ([preset, ruleSetName(rules), t('changedHint')] as const)
            : ([preset, common(preset), t(preset)] as const),
        )}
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
