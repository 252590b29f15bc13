// Run for its effect, before any module that reads what is stored.

import { keepApart } from "../site/workers/apart.js";

keepApart();
