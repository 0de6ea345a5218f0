const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import {
  HttpProxyAgent,
  HttpsProxyAgent,
  hpagent_default
} from "./chunk-T6NMVNBF.js";
import "./chunk-WJDBHJ4B.js";
export {
  HttpProxyAgent,
  HttpsProxyAgent,
  hpagent_default as default
};
