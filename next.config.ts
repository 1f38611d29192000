import type { NextConfig } from 'next';

const config: NextConfig = {
  output: 'standalone',
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingExcludes: { '*': ['node_modules/sharp/**', 'node_modules/@img/**', 'node_modules/typescript/**'] },
  images: { unoptimized: true },
  poweredByHeader: false,
  // Everything travels over loopback, where compressing only costs time.
  compress: false,
  agentRules: false,
  // `npm run check` runs the type check, so that `npm start` does not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    agentUpgrade: false,
    preloadEntriesOnStart: false,
    turbopackFileSystemCacheForBuild: true,
    // A link that is followed while Memoscope is stopped waits for it, and does not end on the browser's error page.
    useOffline: true,
  },
};

export default config;
