/** Each picture is a number with a bit for each LED, top row first. The compiler adds the rows up. */
// prettier-ignore
namespace __pong.pictures {
    export const POINT_AT_A =
        0b00100 << 20 |
        0b01000 << 15 |
        0b11111 << 10 |
        0b01000 << 5 |
        0b00100
    export const POINT_AT_B =
        0b00100 << 20 |
        0b00010 << 15 |
        0b11111 << 10 |
        0b00010 << 5 |
        0b00100
    export const SMALL_RIPPLE =
        0b00000 << 20 |
        0b00100 << 15 |
        0b01010 << 10 |
        0b00100 << 5 |
        0b00000
    export const BIG_RIPPLE =
        0b01110 << 20 |
        0b10001 << 15 |
        0b10001 << 10 |
        0b10001 << 5 |
        0b01110
    export const QUESTION =
        0b01110 << 20 |
        0b10001 << 15 |
        0b00110 << 10 |
        0b00000 << 5 |
        0b00100
    export const CROSS =
        0b10001 << 20 |
        0b01010 << 15 |
        0b00100 << 10 |
        0b01010 << 5 |
        0b10001
    export const PAUSE =
        0b00000 << 20 |
        0b01010 << 15 |
        0b01010 << 10 |
        0b01010 << 5 |
        0b00000
    export const HAPPY =
        0b00000 << 20 |
        0b01010 << 15 |
        0b00000 << 10 |
        0b10001 << 5 |
        0b01110
    export const SAD =
        0b00000 << 20 |
        0b01010 << 15 |
        0b00000 << 10 |
        0b01110 << 5 |
        0b10001

    export const DASH = 10

    /** Glyphs are the digits 0 to 9 and the dash. Each has three columns, with the top LED in the lowest bit. */
    export function glyphColumn(glyph: number, column: number): number {
        return hex`
            1f111f 121f10 1d1517 15151f 07041f
            17151d 1f151d 01011f 1f151f 17151f
            040404`[glyph * 3 + column]
    }
}
