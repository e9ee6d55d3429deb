// The editor's own files, from the npm packages, with the blanks filled in that MakeCode's cloud would fill.
import { readFileSync, statSync } from "node:fs"
import { createRequire } from "node:module"
import path from "node:path"
import { menuBar } from "./menu.ts"

const require = createRequire(import.meta.url)
const folderOf = (name: string): string => path.dirname(require.resolve(`${name}/package.json`))
const versionOf = (name: string): string =>
    (require(`${name}/package.json`) as { version: string }).version

const FOLDERS = [
    ...["built/web", "built", "sim/public", "docs"].map((folder) =>
        path.join(folderOf("pxt-microbit"), folder),
    ),
    ...["built/web", "webapp/public", "common-docs"].map((folder) =>
        path.join(folderOf("pxt-core"), folder),
    ),
]

const CONFIG = {
    isStatic: true,
    relprefix: "/",
    verprefix: "",
    targetId: "microbit",
    targetUrl: "",
    targetRelId: "",
    pxtRelId: "localDirRelId",
    pxtVersion: versionOf("pxt-core"),
    targetVersion: versionOf("pxt-microbit"),
    pxtCdnUrl: "/",
    commitCdnUrl: "/",
    blobCdnUrl: "/",
    cdnUrl: "/",
    workerjs: "/worker.js",
    monacoworkerjs: "/monacoworker.js",
    gifworkerjs: "/gifjs/gif.worker.js",
    typeScriptWorkerJs: "/tsworker.js",
    simUrl: "/simulator.html",
    partsUrl: "/siminstructions.html",
    runUrl: "/run.html",
    docsUrl: "/docs.html",
    multiUrl: "/multi.html",
}

function findFile(url: string): string | undefined {
    if (url === "/targetconfig.json") return require.resolve("pxt-microbit/targetconfig.json")
    if (url.startsWith("/docfiles/")) return [path.join(folderOf("pxt-core"), url)].find(isFile)
    const name = url.replace(/^\/(blb|cdn|sim|doccdn|trgblb|docs)\//, "/")
    return FOLDERS.map((folder) => path.join(folder, name)).find(isFile)
}

function isFile(file: string): boolean {
    return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false
}

function fillPage(page: string): string {
    return page
        .replace("@locale@", "en")
        .replace("var pxtConfig = null", `var pxtConfig = ${JSON.stringify(CONFIG)}`)
        .replace("<!-- @include apptrackingweb.html -->", '<script src="/pxtweb.js"></script>')
}

/** The url must be normalised: it has no "..". */
export function readWebapp(url: string): Buffer | string | undefined {
    // The editor changes language only if it gets some strings. Its own translations are not on npm.
    if (/^\/locales\/.*\.json$/.test(url)) return '{ "_": "_" }'

    const file = findFile(url)
    if (!file) return undefined
    const content = readFileSync(file)
    const name = path.basename(file)
    if (url === "/index.html")
        return fillPage(String(content)).replace("</body>", `${menuBar()}</body>`)
    if (name.endsWith(".html") || name === "embed.js") return fillPage(String(content))
    if (/^pxt(app|embed|lib)\.js$/.test(name)) return `${content}\n;pxt.Cloud.apiRoot = "/api/"`
    if (name !== "target.js") return content
    const target = String(content).replace(/@cdnUrl@\/blob\/[0-9a-f]+\//g, "/")
    return `${target}\n;pxtTargetBundle.appTheme.disableLiveTranslations = true`
}
