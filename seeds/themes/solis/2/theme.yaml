# Solis, second edition. Its tables are model-written, and dedicated to the public domain (CC0).
name: solis@2
about: Wry fantasy, in which decent people have got into absurd trouble.
language: en
world: Solis
garden: Celestial Garden
article: the

# For a frame or a room that lacks its own.
words:
  spot: off to one side
  nook: just out of sight
  worker: a labourer
  horn: a cow horn
  food: a pork pie
  garb: a magistrate’s gown
  tool: a long iron crowbar
  light: a storm lantern
  animal: a tabby cat

tables:
  treasure-line:
  - A careful search turns up <treasure>.
  - An earlier visitor left in a hurry, and without <treasure>.
  - Under a layer of dust is <treasure>.
  - Wrapped in oilcloth and wedged out of reach is <treasure>.
  door:
  - A way leads off <spot>, to somewhere else altogether.
  - Steps begin <spot>, and go a long way down.

shapes:
  stop-the-foe: {about: Someone must be stopped.}
  two-factions: {about: 'Two sides want the party’s help, and each has a case.'}
  hunter: {about: Something that cannot be killed is hunting.}
  whodunnit: {about: 'Someone here did it, and three proofs say who.', proofs: 3}
  place: {about: The place itself is the threat.}
  heist: {about: Something well guarded must be taken or put back.}
  escort: {about: Someone must be got through or out alive.}

# For a plot, frame or room that was written for the first edition, or that leaves these out.
defaults:
  shape: stop-the-foe
  hook: Word reaches you on the road that <want> is in trouble here, and is asking for outsiders. Nobody local will go.
  rule: Noise carries here. After any fight, crash or shout, <foe> comes one path nearer to it. A noise made on purpose works as well.
  tick: after any fight
  prowl: Meanwhile <foe> goes looking for intruders.
  ends:
  - If the party settles matters with <foe>, then <want> pays what was promised, and spreads the word.
  - If the clock runs out, its last step comes true, and people remember who was there.
  foe: {rank: 3, armour: 1}
  want: {rank: 0}
  harm: 1 dodge
  worth: 2
  upheaval:
    verb: raise the alarm
    control: An alarm gong stands <spot>.
    text: Until the next step its din drowns all speech and footsteps, and nobody can sleep through it.
  snag: 'The catch:'
  nearby: [close at hand, a few paces off, to one side]
  goal: another way to settle things
  goal-here: Look for <goal> at <where>.
  goal-beyond: The way to <goal> goes on from <where>.
  spare-errands:
  - goal: a pedlar who saw everything
    lead: A trail of dropped clothes pegs leads in.
    text: A pedlar who ran from <foe> hides <spot>, behind a snare [harm 1 dodge]. In return for an escort out, she tells the party every rumour, and what the clock’s next step will be.
  - goal: an earlier adventurer’s notes
    lead: A chalk arrow points in, signed with a flourish.
    text: A dead adventurer lies <spot>, still guarded by her hound [threat 2]. Her notebook says what <foe> and all the others want, and describes every Danger on the way to <at deep>.
  - goal: two swords for hire
    lead: A card pinned up beside it offers “Help, at reasonable rates”.
    text: Two mercenaries [threat 2 armour 1] are camped <spot>, having had one look at <foe>. They join the party for the evening in return for any one treasure, or if beaten at wrestling.
  - goal: the surveyor’s plan
    lead: A measuring chain runs in, and has been pulled taut.
    text: A surveyor dangles <spot>, in a hunter’s net rigged to a deadfall [harm 2 dodge]. Cut down, he hands over his plan, which shows every Hidden path, and where he last saw <foe>.

include:
- rules.yaml
- tables
- biomes
- premises
- frames
- homes
- troubles
