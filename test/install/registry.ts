// A package registry on loopback, with as much of npm's API as the appstore and `npm install` use.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'

export async function startRegistry(dir) {
  const packages = new Map()
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, url)
    const json = (value) => response.end(JSON.stringify(value))
    if (pathname === '/-/v1/search') {
      const keyword = searchParams.get('text').replace('keywords:', '')
      const latest = [...packages.values()].map((versions) => versions.at(-1))
      const objects = latest
        .filter((one) => one.keywords?.includes(keyword))
        .map((one) => ({ package: one }))
      return json({ total: objects.length, objects })
    }
    if (pathname.endsWith('.tgz')) return response.end(readFileSync(join(dir, pathname)))
    const versions = packages.get(pathname.slice(1))
    if (!versions) return response.writeHead(404).end('{}')
    json({
      name: versions[0].name,
      'dist-tags': { latest: versions.at(-1).version },
      versions: Object.fromEntries(versions.map((one) => [one.version, one])),
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`

  /** Publishes an unpacked package. */
  function publish(folder) {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const name = `${manifest.name}-${manifest.version}.tgz`
    const layout = ['--exclude=./node_modules', '--transform=s,^\\.,package,', '-I', 'gzip -1']
    execFileSync('tar', ['-cf', join(dir, name), ...layout, '-C', folder, '.'])
    const shasum = createHash('sha1')
      .update(readFileSync(join(dir, name)))
      .digest('hex')
    const published = { ...manifest, dist: { tarball: `${url}/${name}`, shasum } }
    packages.set(manifest.name, [...(packages.get(manifest.name) ?? []), published])
  }
  return { url, publish, close: () => server.close() }
}
