export { adoptStrays } from "../../net/strays.js";
