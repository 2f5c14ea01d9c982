import { main } from '../src/cli/main.js';
// Workers and the page load from dist/ even when the bot runs from source, so each start builds.
import './build.js';

process.exit(await main(['playground']));
