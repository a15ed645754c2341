import type { reserved as english } from '../en/reserved.ts';

export const reserved: typeof english = ['você', 'eu', 'alguém', 'ninguém', 'todos', 'conta excluída', 'robô'];
