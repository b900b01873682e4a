const policy = (source, value) => ({
  source,
  headers: [{ key: 'Content-Security-Policy', value }],
});

export default {
  headers: () => [
    policy('/strict', "style-src 'self'"),
    policy('/nonce', "style-src 'nonce-c25ha2U'"),
  ],
};
