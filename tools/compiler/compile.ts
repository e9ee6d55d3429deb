// Compiles a student's program that has added the extension.
import { type Files, readExtension } from "../project.ts"
import "./load.ts"

export interface Image {
    hex: string
    listing: string
    /** The flash taken by the TypeScript: the program, the extension and what they use of the runtime. */
    bytes: number
}

export interface Firmware {
    v1: Image
    v2: Image
    universalHex: string
}

/** The files of a new project in the editor, with these sources and the extension. */
export function compileOptions(
    sources: Files,
    native: boolean = false,
    extension: Files = readExtension(),
): Promise<pxtc.CompileOptions> {
    const manifest = {
        name: "program",
        files: Object.keys(sources),
        dependencies: { core: "*", radio: "*", microphone: "*", pong: "*" },
        preferredEditor:
            "main.py" in sources ? pxt.PYTHON_PROJECT_NAME : pxt.JAVASCRIPT_PROJECT_NAME,
    }
    const files: Files = { ...sources, "pxt.json": JSON.stringify(manifest) }
    for (const [name, text] of Object.entries(extension)) files[`pxt_modules/pong/${name}`] = text
    return pxt.simpleGetCompileOptionsAsync(files, { native })
}

export function outputOf(
    result: Pick<pxtc.CompileResult, "success" | "diagnostics" | "outfiles">,
): Files {
    if (!result.success) throw new Error(result.diagnostics.map(pxtc.getDiagnosticString).join(""))
    return result.outfiles
}

export async function compileForSimulator(source: string, extension?: Files): Promise<string> {
    const options = await compileOptions({ "main.ts": source }, false, extension)
    return outputOf(pxtc.compile(options))["binary.js"]
}

export async function compileForBoards(source: string, extension?: Files): Promise<Firmware> {
    const output = outputOf(
        pxtc.compile(await compileOptions({ "main.ts": source }, true, extension)),
    )
    const image = (runtime: string): Image => {
        const listing = output[`${runtime}-binary.asm`]
        const bytes = Number(/generated code sizes \(bytes\): (\d+)/.exec(listing)?.[1])
        return { hex: output[`${runtime}-binary.hex`], listing, bytes }
    }
    return { v1: image("mbdal"), v2: image("mbcodal"), universalHex: output["binary.hex"] }
}
