// Loaded ahead of the CLI, to send it SIGNAL in the middle of a plan: just before the write with the number AT, or
// if AT is a name, just after the file of that name has been replaced.
const fs = require('node:fs');

const { AT, SIGNAL } = process.env;
let [calls, wasSent] = [0, false];
for (const name of ['writeFileSync', 'renameSync', 'linkSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    const isCounted = /memory|journal|plans/.test(String(args[0]));
    if (isCounted && ++calls === Number(AT)) process.kill(process.pid, SIGNAL);
    const result = real(...args);
    if (name === 'renameSync' && String(args[1]).endsWith(`/${AT}`) && !wasSent) {
      wasSent = true;
      fs.writeSync(2, `${SIGNAL} to ${process.pid}\n`);
      process.kill(process.pid, SIGNAL);
    }
    return result;
  };
}
