/** mulberry32 */
export function randomFrom(seed) {
  const random = () => {
    let t = (seed = (seed + 0x6d2b79f5) | 0)
    t = Math.imul(t ^ (t >>> 15), t | 1)
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61)
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32
  }
  return { random, pick: (choices) => choices[Math.floor(random() * choices.length)] }
}
