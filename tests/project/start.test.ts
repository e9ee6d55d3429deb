import assert from "node:assert/strict"
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { get } from "node:http"
import { after, test } from "node:test"
import { ROOT } from "../../tools/project.ts"

const START = ["--import=tsx", "tools/start.ts", "--port"]
const server = spawn(process.execPath, [...START, "0"], { cwd: ROOT })
after(() => server.kill())
const address = new URL(/http\S+/.exec(String(await once(server.stdout, "data")))[0])

/** Sends the path as it is, where fetch would tidy it. */
async function statusOf(path) {
    const [response] = await once(
        get({ host: address.hostname, port: address.port, path }),
        "response",
    )
    response.resume()
    return response.statusCode
}

test("npm start prints a loopback address that leads to the radio game", async () => {
    assert.equal(address.hostname, "127.0.0.1")
    const { headers } = await fetch(address, { redirect: "manual" })
    assert.match(headers.get("location"), /^\/#example:.*radio-game$/)
})

test("it hands out only the editor's and the extension's files", async () => {
    const paths = [
        "/package.json",
        "/tools/start.ts",
        "/.git/config",
        "/../package.json",
        "/..%2f..%2f..%2fpackage.json",
        "/%2e%2e/%2e%2e/package.json",
        "/docfiles/../../../package.json",
        "/docfiles/..\\package.json",
        "/docs/local/1/package.json",
        "/open/package",
        "/%",
        "//",
    ]
    for (const path of paths) assert.equal(await statusOf(path), 404, path)
    assert.equal(await statusOf("/"), 200)
})

for (const [port, message] of [
    [address.port, /Port \d+ is in use.*--port 0/],
    ["pong", /port must be from 0 to 65535, not "pong"/],
] as const)
    test(`a ${port === "pong" ? "mistyped" : "busy"} port gets a clear message`, () => {
        const { status, stderr } = spawnSync(process.execPath, [...START, port], {
            cwd: ROOT,
            encoding: "utf8",
        })
        assert.equal(status, 1)
        assert.match(stderr, message)
    })
