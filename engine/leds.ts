/**
 * Paints a frame over the last one, and then wipes what is left of that.
 * Clearing first would make dim LEDs flicker.
 */
namespace __pong.leds {
    export const SIZE = 5
    export const FULL = 255

    /** The LEDs of our last frame, with a bit for each as in a picture. */
    let lit: number

    export function beginFrame(): void {
        lit = 0
    }

    export function plot(x: number, y: number, brightness: number): void {
        if (brightness == 0) return
        if (Math.min(x, y) < 0) return
        if (x >= SIZE) return
        // A V1 dims its display by cutting off, which would make paddles as bright as the ball.
        if (brightness < FULL) brightness = (brightness * led.brightness() + FULL) >> 8
        led.plotBrightness(x, y, brightness)
        lit |= (1 << (SIZE * SIZE - 1)) >> (y * SIZE + x)
    }

    export function plotLine(x: number, y: number, length: number, brightness: number): void {
        for (let i = 0; i < length; i++) plot(x + i, y, brightness)
    }

    /** Adds a picture, or 0 for none, and switches off every other LED that this frame did not plot. */
    export function endFrame(picture: number): void {
        lit |= picture
        let bit = 1
        for (let y = SIZE - 1; y >= 0; y--)
            for (let x = SIZE - 1; x >= 0; x--, bit += bit)
                if ((lit & bit) == 0) led.unplot(x, y)
                else if ((picture & bit) != 0) led.plot(x, y)
    }

    /** Clears our last frame, but not a picture that the student has drawn since. */
    export function release(): void {
        let showing = 0
        for (let i = 0; i < SIZE * SIZE; i++)
            showing = (showing << 1) | (led.point(i % SIZE, Math.idiv(i, SIZE)) ? 1 : 0)
        if (showing == lit) basic.clearScreen()
        lit = 0
    }
}
