// Loads MakeCode's compiler for the micro:bit into this process, as the globals `pxt` and `pxtc`.
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"

const require = createRequire(import.meta.url)

require("pxt-core/built/pxt.js")

pxt.setupSimpleCompile({
    cacheGet: () => Promise.resolve(""),
    cacheSet: () => Promise.resolve(),
    httpRequestAsync: ({ url }) =>
        Promise.reject(new Error(`The compiler works offline, but asked for ${url}`)),
})

// The firmware that a program is added to ships with the target, so no cloud compiler is needed.
pxt.SimpleHost.prototype.getHexInfoAsync = ({ sha }: pxtc.ExtensionInfo): Promise<pxtc.HexInfo> => {
    const firmware = readFileSync(require.resolve(`pxt-microbit/built/hexcache/${sha}.hex`), "utf8")
    return Promise.resolve({ hex: firmware.split(/\r?\n/) })
}

pxt.setAppTarget(require("pxt-microbit/built/target.json") as pxt.TargetBundle)
