/** Names this build of Memoscope. What one build has kept, another does not trust. Unbundled code trusts only itself. */
export const BUILD: string = process.env.MEMOSCOPE_BUILD ?? String(Math.random());
