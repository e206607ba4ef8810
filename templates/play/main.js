// Where the page's script begins. render/play/script.py inlines this and all that it imports.

import { start } from "./screen/app.js";

start();
