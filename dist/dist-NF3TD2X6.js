const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-3H2LCDDY.js";
import "./chunk-WJDBHJ4B.js";
export default require_dist();
