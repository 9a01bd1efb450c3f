// usage: undici.cjs METHOD URL, with undici's RetryAgent.
const { Agent, RetryAgent, request } = require('undici');

const [method, url] = process.argv.slice(2);
request(url, { method, body: method === 'POST' ? '{}' : undefined, dispatcher: new RetryAgent(new Agent()) })
  .then((response) => response.body.text())
  .then(console.log);
