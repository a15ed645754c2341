import type { TypedWords } from '../en/typed.ts';

export const typed: TypedWords = {
  moves: {
    foreign_aid: ['ajuda'],
    tax: ['taxa', 'imposto'],
    exchange: ['troca'],
    embezzle: ['desvio'],
    coup: ['golpe'],
    assassinate: ['assassinar'],
    steal: ['extorquir', 'roubar', 'roubo'],
    examine: ['investigação', 'examinar'],
    convert: ['conversão'],
    pass: ['passar', 'passo'],
    challenge: ['contestar', 'contestação', 'contesto', 'duvidar', 'duvido'],
    block: ['bloquear', 'bloqueio'],
    prove: ['provar'],
    lose: ['perder'],
    keep: ['ficar', 'ficar com', 'manter'],
    show: ['mostrar'],
    return: ['devolver'],
    replace: ['substituir'],
  },
  units: {
    day: ['dia', 'dias'],
    hour: ['hs', 'hora', 'horas'],
    minute: ['minuto', 'minutos'],
    second: ['seg', 'segs', 'segundo', 'segundos'],
  },
  and: 'e',
  dates: {
    now: ['agora'],
    week: ['semanas', 'semana'],
    from: ['de', 'desde'],
    until: ['ate', 'a', 'por'],
    fillers: ['de', 'as', 'em', 'na', 'no', 'feira', 'proxima', 'proximo'],
    isDayFirst: true,
  },
};
