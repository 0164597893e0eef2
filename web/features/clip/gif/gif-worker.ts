import { expose } from 'comlink';
import { Indexer } from './indexer.js';

expose(new Indexer());
postMessage('started');
