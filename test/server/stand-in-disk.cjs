// Preloaded into a server, this makes its disk behave as those of Windows, macOS and sync tools do.
// It answers to any letter case and to accents composed or not. A note with `slow` in its name takes
// 300 ms to read. One with a file NAME.locked beside it is busy, and NAME.locked-once is used up by a try.
// A folder is busy while it holds a file named listing.locked.
const fs = process.getBuiltinModule('node:fs');
const path = process.getBuiltinModule('node:path');

const real = { ...fs };
const folded = (name) => name.normalize().toLowerCase();

function stored(given) {
  if (typeof given !== 'string' || real.existsSync(given)) return given;
  const folder = path.dirname(given);
  if (folder === given) return given;
  const above = stored(folder);
  const names = real.statSync(above, { throwIfNoEntry: false })?.isDirectory()
    ? real.readdirSync(above)
    : [];
  const name = path.basename(given);
  return path.join(above, names.find((each) => folded(each) === folded(name)) ?? name);
}

function refuseIfLocked(file, code, syscall) {
  const isOnce = real.existsSync(`${file}.locked-once`);
  if (isOnce) real.unlinkSync(`${file}.locked-once`);
  if (isOnce || real.existsSync(`${file}.locked`))
    throw Object.assign(new Error(`${code}: resource busy or locked`), { code, syscall });
}

for (const [module, names] of [
  [fs, ['statSync', 'accessSync', 'existsSync', 'openSync', 'readFileSync', 'watch']],
  [fs.promises, ['stat', 'readdir', 'realpath', 'readFile']],
]) {
  for (const name of names) {
    const call = module[name];
    module[name] = (file, ...rest) => call(stored(file), ...rest);
  }
}

const isSlow = (file) => /slow[^/\\]*\.md$/.test(file);
const [{ openSync }, { readFile }] = [fs, fs.promises];

fs.openSync = (file, ...rest) => {
  refuseIfLocked(file, 'EBUSY', 'open');
  if (isSlow(file)) {
    real.appendFileSync(path.join(path.dirname(file), 'blocked.txt'), '.');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  }
  return openSync(file, ...rest);
};

let reading = 0;
fs.promises.readFile = async (file, ...rest) => {
  refuseIfLocked(file, 'EBUSY', 'open');
  if (isSlow(file)) {
    real.appendFileSync(path.join(path.dirname(file), 'at-once.txt'), `${++reading}\n`);
    await new Promise((resume) => setTimeout(resume, 300));
    reading--;
  }
  return readFile(file, ...rest);
};

const { readdir } = fs.promises;
fs.promises.readdir = async (folder, ...rest) => {
  refuseIfLocked(path.join(folder, 'listing'), 'EBUSY', 'scandir');
  return readdir(folder, ...rest);
};

fs.renameSync = (from, to) => {
  if (to.endsWith('.md')) refuseIfLocked(`${to}.replacing`, 'EPERM', 'rename');
  return real.renameSync(from, to);
};
