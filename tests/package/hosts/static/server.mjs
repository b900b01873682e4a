import { readFile } from 'node:fs';
import { createServer } from 'node:http';

const FILES = {
  '/': 'text/html',
  '/node_modules/react-snake-kit/dist/snake-game.js': 'text/javascript',
};

createServer(({ url }, response) => {
  if (!FILES[url]) return response.writeHead(404).end();
  readFile(url === '/' ? 'index.html' : `.${url}`, (_, body) =>
    response.writeHead(200, { 'content-type': FILES[url] }).end(body),
  );
}).listen(process.argv[2], '127.0.0.1');
