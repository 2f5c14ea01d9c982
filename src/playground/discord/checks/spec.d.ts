// The package ships no types for its Zod build.
declare module 'discord-api-spec/zod';
