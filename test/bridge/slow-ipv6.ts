// Preloaded into the bridge: a resolver that knows only boat.local, and is slow to deny it IPv6.
import dns from 'node:dns'

dns.lookup = (host, { family, all }, callback) => {
  const notFound = () => callback(Object.assign(new Error(host), { code: 'ENOTFOUND' }))
  const found = () =>
    all ? callback(null, [{ address: '127.0.0.1', family: 4 }]) : callback(null, '127.0.0.1', 4)
  if (host !== 'boat.local') setImmediate(notFound)
  else if (family === 4) setImmediate(found)
  else setTimeout(family === 6 ? notFound : found, 5000)
}
