/**
 * Text that deflate may refer back to, so that a commit's field names cost next to nothing and a four-player commit
 * fits one write unit. It is part of the stored format: **never edit it**. It need not follow the types; a field that
 * it lacks just takes a few more bytes.
 */
export const DICTIONARY = Buffer.from(
  [
    '{"type":"game_created"{"type":"player_joined"{"type":"game_started","players":[{"type":"cards_dealt","hands":[[',
    '{"type":"game_ended","winner":0,"reason":"last_standing"{"type":"timed_out"{"type":"reminded"{"type":"orders_set"',
    '{"type":"claim_proven"{"type":"claim_failed"{"type":"challenged","claimant":0,"challenger":{"type":"seat_exiled"',
    '{"type":"block_announced"{"type":"action_blocked","blocker":{"type":"action_failed","refund":"respond_to_block"',
    '{"type":"cards_drawn"{"type":"cards_exchanged","kept":[{"type":"attack_landed"{"type":"coins_stolen"',
    '{"type":"influence_lost","role":"duke","cause":"coup""income""foreign_aid""exchange""assassinate""steal"',
    '"sleep":{"zone":"America/","from":1380,"to":480}"timeZone":"Europe/"bot":"normal""preset":"official"',
    '"orders":{"orders":[{"when":{"kind":["respond_to_action","block","respond_to_block"],"involvesMe":false},',
    '"then":{"type":"pass"},"timing":"now"}],"until":"game_end"}"my_next_turn""holding":"timing":"random"',
    '{"n":1,"id":"","at":17,"afterSeq":1,"events":[{"type":"answered","seat":0,"openedSeq":1,"kind":"turn",',
    '"move":{"type":"pass"},"by":"player"},{"type":"passed","seat":0},{"type":"action_declared","seat":1,',
    '"action":"tax","target":null,"claim":null,"cost":0,"blockers":[]},{"type":"coins_gained","seat":2,"amount":1},',
    '{"type":"turn_started","seat":3,"turnNumber":1},{"type":"prompts_opened","kind":"turn","seats":[0],',
    '"timings":[{"allowed":86400000,"deadline":17,"remindAt":17}]}],"touched":[""],"state":{"invited":[],',
    '"starter":null,"rematchOf":null,"id":"","settings":{"rules":{"preset":"house","anyoneBlocks":true,',
    '"provenCard":"bottom","secondChanceBlock":false,"mayConcede":false,"duelCoins":"both","inquisitor":false,',
    '"reformation":false,"duelDraft":false},"clock":{"turnSeconds":86400,"responseSeconds":43200},"maxPlayers":6,',
    '"visibility":"private","sleepHours":true,"awayDays":7,"botTakeover":false,"rated":true},"inviteCode":"",',
    '"seed":"","host":"","lobbyExpiresAt":null,"status":"playing","seq":1,"createdAt":17,"seedHash":"",',
    '"seats":[{"playerId":"","name":"","bot":null,"sleep":null,"orders":null,"timer":{"openedSeq":1,"openedAt":17,',
    '"allowed":43200000,"deadline":17,"remindAt":17,"orderAt":null,"sleep":null},"timer":null,"missedPrompts":0,',
    '"missedTurns":0,"absent":false,"awayUntil":null,"awayBank":604800000,"gifted":0,"handover":null,',
    '"lastActedSeq":0}],"game":{"rules":{},"seats":[{"coins":2,"hand":["ambassador","contessa"],"lost":[],',
    '"faction":null,"exiled":false}],"deck":["captain","duke","assassin"],"reserve":0,"turn":0,"turnNumber":1,',
    '"action":{"actor":0,"type":"tax","target":null,"claim":"duke","cost":0,"stage":"open","blockers":[],',
    '"undecided":[],"held":[],"block":null,"drawn":[],"shown":null},"action":null,"challenge":null,"owed":null,',
    '"phase":{"kind":"asking","prompt":"respond_to_action","waiting":[0]}},"removed":[],"rematchId":null,"end":null,',
    '"lastOutageEnd":17,"recentGifts":[]}}',
  ].join(''),
);
