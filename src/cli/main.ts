#!/usr/bin/env node
// TODO: placeholder until the command lands.
export {};
