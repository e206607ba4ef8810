frames:
  playhouse:
    homes:
    - trouble: doubles
      centrepiece: Main Stage
      titles:
      - The Better Actress
      - Who Takes the Bow
      - Understudy in the Glass
      opening: Madame Orsolo rehearsed before the playhouse mirrors for thirty years, until her reflection knew every part. Now it has climbed out, bringing the chorus’s reflections with it. Whichever of the two takes tonight’s bow stays real, and the other goes into the glass.
      signs:
      - A playbill lies <nook>, printed backwards, with one name much enlarged.
      - A cheval glass stands <spot>. A chorus girl hammers on it from inside.
      - Two identical spear carriers argue <spot> over one sandwich.
      - A bouquet has been left <nook>, addressed “To the left-handed one.”
      clock:
      - The overture begins, played from the last note to the first.
      - The interval bell rings, and left changes places with right.
      - Applause shakes the house, and Madame Orsolo is sealed in glass.
      want:
        who: Madame Orsolo
        text: Madame Orsolo paces <spot>, already flat when seen sideways. Keep <foe> from the curtain call and her diamonds are yours. Two are genuine.
      foe:
        who: the Reflection
        text: The Reflection runs its lines <spot>, radiant. It returns every blow as you strike it, but freezes when it has no script to follow.
      levers:
      - text: A playwright has left a new last act <nook>, never rehearsed. Read out any cue from it, and <foe> stands speechless and biddable.
        rumour: A playwright was up all night, then went to <where> with inky cuffs.
      - text: Old Pobble the clown dozes <spot>. He has never kept to a script. Sober him up, and <foe> cannot survive one scene with him.
        rumour: The one actor Madame refused to work with was last seen near <where>.
      secrets:
      - text: Madame’s son, aged six, hides <spot>. For years <foe> has sung him to sleep from the mirror. He knows which mother he prefers.
        rumour: A small boy carries a hand mirror to <where> every bedtime.
      - text: A contract, hidden <nook> by <want>, promises <foe> tonight’s bow in return for ten years of secret prompting. The Reflection kept its side.
        rumour: Madame never forgets a line, yet she forgot something important near <where>.
      wandering: A dresser, buttoned the wrong way, collects mirrors for <foe> to open.
      beyond: Before opening night, <foe> had everything and everyone unrehearsed packed off to this place. That cartload could stop the show.
