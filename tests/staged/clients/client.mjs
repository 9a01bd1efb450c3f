// usage: client.mjs METHOD URL, with Node's fetch.
const [method, url] = process.argv.slice(2);
console.log(await (await fetch(url, { method, body: method === 'POST' ? '{}' : undefined })).text());
