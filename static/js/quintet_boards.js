// The boards are typed on as one is.
import {} from "./quintet.js";
