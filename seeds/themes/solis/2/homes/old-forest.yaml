frames:
  old-forest:
    homes:
    - trouble: werewolf
      titles:
      - Grandmother’s Turn
      - The Forest’s Wolf
      - Seven Years and Then Some
      opening: This forest lets one village stay, provided that a villager serves seven years as its werewolf and keeps out strangers. Grandmother Dobrava has served for fifty. Now her memory is going, the moon is full, and she no longer knows who the strangers are.
      signs:
      - A woodcutter’s torn coat lies <spot>. He was Dobrava’s godson.
      - "Notes are hidden <nook>, in shaky writing: “Stoyan is your son. Do not bite.”"
      - Paw prints circle <spot>, like someone who has forgotten what she came for.
      - Villagers have hung unwashed shirts <spot>, to remind their wolf of their smell.
      clock:
      - A cracked howl goes up, and breaks off, puzzled.
      - The village bell rings, and is answered from very close by.
      - Dobrava clears the village of strangers, then looks for her family.
      want:
        who: Stoyan
        text: Stoyan sits <spot>, turning over a silver knife that he cannot use. He offers his hives for bringing his mother, <foe>, home alive.
      foe:
        who: Grandmother Dobrava
        text: Grandmother Dobrava prowls <spot>, a white-muzzled wolf, quick enough to kill. She lives in the old days, and would yield to a successor.
      levers:
      - text: A dead husband’s fiddle is stored <nook>. Scrape out a wedding dance, however badly, and <foe> will turn human and follow it home.
        rumour: The old fiddler’s things were put away at <where>, because they made her cry.
      - text: The successor’s wolfskin belt is hidden <nook>. Buckle it on in front of <foe>, and she is free. You serve seven years.
        rumour: Whoever should have taken over left something at <where>, and ran.
      secrets:
      - text: <want> has hidden a black pebble <nook>. It chose him as wolf thirty years ago, and <foe> served instead. Freed, she will tell everyone.
        rumour: Stoyan goes to <where> each seventh year, and comes back unable to look at anyone.
      - text: A timber merchant waits <spot> with two hundred axemen. Only fear of <foe> holds them back, and no successor will be half as terrible.
        rumour: Somebody near <where> keeps asking after the old lady’s health.
      wandering: A little girl carries soup to <foe>, certain of being recognised.
      beyond: In her clearer days <foe> came here to think, and made arrangements for the time when she would not know her own.
