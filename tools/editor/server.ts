// Serves the real MakeCode editor on loopback, with this checkout as an extension.
import { once } from "node:events"
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import path from "node:path"
import { lookup } from "mrmime"
import { readText } from "../project.ts"
import { answerApi, packageFence } from "./github.ts"
import { openablePages, pathThatOpens } from "./menu.ts"
import { readWebapp } from "./webapp.ts"

const HOST = "127.0.0.1"
const HEADERS = {
    "cache-control": "no-cache",
    // Nothing that the editor does reaches the internet.
    "content-security-policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
}

/** The editor keeps a page for ever under its path, so each opening gets a fresh one. */
function editorLink(page: string): string {
    const activity = page.startsWith("examples/") ? "example" : "tutorial"
    return `/#${activity}:/local/${Date.now()}/${path.basename(page, ".md")}`
}

function contentAt(url: string): Buffer | string | undefined {
    if (url.startsWith("/api/")) return JSON.stringify(answerApi(url.slice("/api/".length)))
    if (!url.startsWith("/docs/local/")) return readWebapp(url)
    const page = openablePages().find((name) => path.basename(name) === path.basename(url))
    return page && readText(page) + packageFence()
}

function respond(request: IncomingMessage, response: ServerResponse): void {
    // Parsing resolves every "..". Escapes stay as they are, so none can hide another.
    const { pathname } = new URL(`http://${HOST}${request.url}`)
    const page =
        pathname.startsWith("/open/") &&
        openablePages().find((name) => pathThatOpens(name) === pathname)
    if (page) {
        response.writeHead(302, { location: editorLink(page) }).end()
        return
    }
    const url = pathname === "/" ? "/index.html" : pathname
    const content = contentAt(url)
    const type = url.startsWith("/api/")
        ? "application/json"
        : (lookup(path.extname(url)) ?? "text/plain")
    if (content === undefined) response.writeHead(404).end()
    else
        response
            .writeHead(200, { ...HEADERS, "content-type": `${type}; charset=utf-8` })
            .end(content)
}

/** Port 0 takes any free port. */
export async function serveEditor(port: number): Promise<{ server: Server; origin: string }> {
    const server = createServer((request, response) => {
        try {
            respond(request, response)
        } catch (error) {
            // A half-saved pxt.json, say, must not end the server.
            console.error(`${request.url}: ${String(error)}`)
            response.writeHead(500).end()
        }
    })
    await once(server.listen(port, HOST), "listening")
    return { server, origin: `http://${HOST}:${(server.address() as AddressInfo).port}` }
}
