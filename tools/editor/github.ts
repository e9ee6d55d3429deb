// The editor adds extensions only from GitHub, so this checkout poses as a repository there.
import { createHash } from "node:crypto"
import { createRequire } from "node:module"
import { type Files, readExtension, readManifest } from "../project.ts"

const [OWNER, NAME] = ["local", "pxt-pong"]
export const REPOSITORY = `${OWNER}/${NAME}`

/** The editor keeps a package for ever under its tag, so the tag follows the content. */
function currentTag(): string {
    const digest = createHash("sha256").update(JSON.stringify(readExtension())).digest()
    return `v0.0.${digest.readUIntBE(0, 3)}`
}

/** Ends a page, so that the editor adds this checkout to the project that it makes from the page. */
export function packageFence(): string {
    return `\n\`\`\`package\nradio\npong=github:${REPOSITORY}#${currentTag()}\n\`\`\`\n`
}

/** A help page draws its examples as blocks only if it names the package. */
function servedFiles(): Files {
    const files = readExtension()
    const fence = packageFence()
    for (const name of Object.keys(files)) if (name.startsWith("docs/")) files[name] += fence
    return files
}

function describeRepository(): object {
    return {
        kind: "GitHubRepo",
        id: REPOSITORY,
        owner: OWNER,
        name: NAME,
        fullName: REPOSITORY,
        description: readManifest().description,
        defaultBranch: "main",
        version: currentTag(),
    }
}

/** What MakeCode's cloud would answer at this path under /api/, if the editor needs it. */
export function answerApi(path: string): object | undefined {
    const commit = "0".repeat(40)
    if (path === `gh/${REPOSITORY}`) return describeRepository()
    if (path === `gh/${REPOSITORY}/refs`)
        return { refs: { [`refs/tags/${currentTag()}`]: commit, HEAD: commit } }
    if (path.startsWith(`gh/${REPOSITORY}/`) && path.endsWith("/text")) return servedFiles()
    if (path.startsWith("ghsearch/")) return { items: [] }
    if (path.startsWith("config/microbit/targetconfig"))
        return createRequire(import.meta.url)("pxt-microbit/targetconfig.json") as object
    return undefined
}
