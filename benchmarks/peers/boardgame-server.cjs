const { Server } = require("boardgame.io/server");

Server({ games: [require("./boardgame-game.cjs")], origins: false })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
