import { env } from 'node:process';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { sizeBudget } from './size-budget.ts';

/** Pictures that the player opens or saves pass through `data:` and `blob:` addresses. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** A tag and not a header, since a static host may not let headers be set. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) => ({
    html: html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
    tags: [
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
    ],
  }),
};

/** Most chat programs want the picture's whole address, which `SITE_URL` gives. */
const linkPreview: Plugin = {
  name: 'link-preview',
  transformIndexHtml() {
    const site = (env.SITE_URL ?? '.').replace(/\/$/, '');
    return [
      {
        tag: 'meta',
        attrs: { property: 'og:image', content: `${site}/preview.png` },
        injectTo: 'head',
      },
      {
        tag: 'meta',
        attrs: { name: 'twitter:card', content: 'summary_large_image' },
        injectTo: 'head',
      },
    ];
  },
};

/** What the build for a static host adds: offline use, installing, a strict policy and a size check. */
export function hosted(): PluginOption {
  return [
    contentSecurityPolicy,
    linkPreview,
    sizeBudget(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['index.html', 'assets/**'],
        // The first visit is covered at once, so a game that was not opened yet still loads offline.
        clientsClaim: true,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        // A tab that still runs an earlier release finds its files where shell/offline.ts kept them.
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: async ({ request }) =>
              (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
          },
        ],
      },
      manifest: {
        name: 'Grid Games',
        short_name: 'Grid Games',
        description: 'Maze, minesweeper and gomoku on one page.',
        display: 'standalone',
        theme_color: '#14695f',
        background_color: '#f5f2ea',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ];
}
