import * as z from 'zod';
import { BadSetting, readSettings } from '../functions/platform/settings.ts';

const text = z.string().trim();
const lowerCase = text.toLowerCase();
const positive = (fix: string) => z.coerce.number(fix).positive(fix);
const hasNoPassword = (url: string) => !URL.canParse(url) || !new URL(url).password;

const schema = z.object({
  stage: lowerCase
    .regex(/^[a-z][a-z0-9-]{0,19}$/, 'use a letter, then up to 19 letters, digits and hyphens')
    .default('prod'),
  domain: lowerCase.regex(/^([a-z0-9-]+\.)+[a-z0-9-]{2,}$/, 'give a host name, like coup.example.org').optional(),
  hostedZoneId: text.regex(/^Z[A-Z0-9]+$/, 'give the id of a Route 53 zone, which starts with Z').optional(),
  certificateArn: text.regex(/^arn:[\w-]+:acm:/, 'give the ARN of an ACM certificate').optional(),
  alarmEmail: text.pipe(z.email('give an e-mail address')).optional(),
  monthlyBudget: positive('give an amount in US dollars, like 10').optional(),
  requestsPerSecond: positive('give a number above zero').default(100),
  signup: lowerCase.default('open'),
  smtpUrl: text.refine(hasNoPassword, 'leave the password out, and give smtpPasswordSecretArn').optional(),
  smtpPasswordSecretArn: text
    .regex(/^arn:[\w-]+:secretsmanager:.+-\w{6}$/, 'give the complete ARN of a secret')
    .optional(),
  mailFrom: text.optional(),
  allowPrivateTargets: z.coerce.string().optional(),
});

export type Options = z.infer<typeof schema>;
type Name = keyof Options;

/** An option, and those of which it needs one. */
const NEEDS: [Name, Name[]][] = [
  ['domain', ['hostedZoneId', 'certificateArn']],
  ['hostedZoneId', ['domain']],
  ['certificateArn', ['domain']],
  ['monthlyBudget', ['alarmEmail']],
  ['smtpUrl', ['mailFrom']],
  ['smtpPasswordSecretArn', ['smtpUrl']],
];

/** The options that reach the functions as settings. */
const SETTINGS = {
  COUP_SIGNUP: 'signup',
  COUP_SMTP_URL: 'smtpUrl',
  COUP_MAIL_FROM: 'mailFrom',
  COUP_ALLOW_PRIVATE_TARGETS: 'allowPrivateTargets',
} as const satisfies Record<string, Name>;

export function settingsOf(options: Options): Record<string, string> {
  return Object.fromEntries(
    Object.entries(SETTINGS).flatMap(([setting, name]) => (options[name] ? [[setting, options[name]]] : [])),
  );
}

function refuse(name: string, fix: string): never {
  throw new BadSetting(`The context option ${name} is not valid: ${fix}.`);
}

/** Reads the context: `-c name=value`, or the `context` of cdk.json. An empty value counts as none. */
export function readOptions(context: Record<string, unknown>): Options {
  const given = Object.entries(context).filter(([, value]) => value !== '');
  // A misspelt `stage` would otherwise deploy over production.
  const loosely = (name: string) => name.toLowerCase().replace(/[-_]/g, '');
  for (const [name] of given) {
    const meant = Object.keys(schema.shape).find((known) => loosely(known) === loosely(name));
    if (meant && meant !== name) refuse(name, `spell it ${meant}`);
  }
  const { data: options, error } = schema.safeParse(Object.fromEntries(given));
  if (error) refuse(String(error.issues[0]?.path[0]), String(error.issues[0]?.message));
  for (const [name, others] of NEEDS) {
    if (options[name] && !others.some((other) => options[other])) refuse(name, `also give ${others.join(' or ')}`);
  }
  try {
    // Now, rather than in every function once it is deployed.
    readSettings(settingsOf(options));
  } catch (failure) {
    const nameOf = (_: string, setting: keyof typeof SETTINGS) => `context option ${SETTINGS[setting]}`;
    throw new BadSetting((failure as Error).message.replace(/setting (COUP_\w+)/, nameOf));
  }
  return options;
}
