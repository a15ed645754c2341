// A real server that, once told to, kills itself the moment its next commit is written.
import { startServer } from '../../../../functions/local/server.ts';

const { url, services } = await startServer({ env: process.env });
process.on('disconnect', () => process.exit(1));
process.on('message', () => {
  services.signals.committed = () => process.kill(process.pid, 'SIGKILL');
  process.send('armed');
});
process.send(url);
