import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { SECOND } from '../../shared/base/time.ts';
import type { Services } from '../platform/services.ts';
import { BadSetting, type Environment, localUrl, readSettings, type Settings } from '../platform/settings.ts';
import { type Surroundings, startService } from './service.ts';

const DRAIN_TIME = 10 * SECOND;

export interface LocalServer {
  readonly url: string;
  readonly services: Services;
  /** There was no master key, and so no data, before this start. */
  readonly isNew: boolean;
  /** Finishes the requests and the work under way, then closes the store. */
  close(): Promise<void>;
}

export interface ServerOptions extends Surroundings {
  readonly env: Environment;
  /** How many milliseconds a client has to send a whole request. */
  readonly requestTimeout?: number;
}

/**
 * The API and the background work in one process.
 * @example const server = await startServer({ env: { PORT: '0', COUP_DATA_DIR: folder } });
 */
export async function startServer({
  env,
  requestTimeout = 15 * SECOND,
  ...surroundings
}: ServerOptions): Promise<LocalServer> {
  const asked = readSettings(env);
  const http = createServer({
    requestTimeout,
    headersTimeout: Math.min(requestTimeout, 10 * SECOND),
    connectionsCheckingInterval: SECOND,
  });
  // Longer than a proxy's usual idle time, or it would reuse a connection just as we close it.
  http.keepAliveTimeout = 65 * SECOND;

  // The port comes first, since port 0 is only known once bound. Early requests wait for the rest.
  const port = await listen(http, asked);
  const starting = startService(readSettings({ ...env, PORT: String(port) }), surroundings);
  http.on(
    'request',
    getRequestListener(async (request, bindings) => (await starting).app.fetch(request, bindings)),
  );
  const service = await starting.catch((error: unknown) => {
    http.close().closeAllConnections();
    throw error;
  });

  return {
    url: localUrl(asked.host, port),
    services: service.services,
    isNew: service.isNew,
    async close() {
      service.services.signals.close();
      await drain(http);
      await service.stop();
    },
  };
}

async function listen(http: Server, { host, port }: Settings): Promise<number> {
  try {
    await once(http.listen(port, host), 'listening');
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new BadSetting(`Port ${port} is in use: stop what listens there, or set PORT to another.`);
    if (code === 'EACCES') throw new BadSetting(`Port ${port} is not open to you: set PORT to one above 1023.`);
    throw new BadSetting(
      `Cannot listen on ${host} (${code}): set HOST to an address of this machine, such as 127.0.0.1.`,
    );
  }
}

async function drain(http: Server): Promise<void> {
  const closed = once(http.close(), 'close');
  const closeIdle = setInterval(() => http.closeIdleConnections(), 20);
  const giveUp = setTimeout(() => http.closeAllConnections(), DRAIN_TIME);
  await closed;
  clearInterval(closeIdle);
  clearTimeout(giveUp);
}
