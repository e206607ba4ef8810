frames:
  priory:
    homes:
    - titles: [The Great Silence, One Word, The Rule of the House]
      trouble: cult
      centrepiece: Night Stair
      shape: hunter
      opening: The nuns of this priory kept silence for three hundred years, to starve the Listener, which lives on speech and was walled up here. A visiting bishop made them answer him aloud. It has broken out, and eaten the voices of thirty. Some of their bodies still walk.
      hook: A novice meets you at the gate, with her lips sewn shut by her own hand. She writes on a slate. DO NOT SPEAK INSIDE. FOUR SISTERS LIVE. IT MUST NOT REACH THE TOWN. Behind her, a man’s rich voice is calling you in.
      rule: The Listener goes to the last word that was spoken, one path each round, and attacks the speaker.
      rulings:
      - Only what is said in character counts. Other noises do not draw it.
      - Whoever is hurt cries out [harm 0 resist], and that counts as a word.
      - A bird’s word or an echo draws it too.
      tick: when it takes a voice
      solution:
      - The party goes in by signs, past the emptied, among voices that beg to be answered.
      - They find the sisters, at <at far>, and choose where to wall it in.
      - They bait the trap with a voice, then catch the chaplain.
      showdown:
        begins: The sisters wall up its old cell, or any place that the party prefers, leaving one gap. When a voice speaks inside, the Listener goes in.
        each-round: It attacks the last speaker. Two of the emptied tear at those outside, to make them cry out and draw it back.
        won: Keep words sounding inside for the three rounds that the last bricks take. The speaker must get out before the gap closes.
        lost: Whoever spoke last is dumb for life. It bursts the wall, and goes to <at hub> with their voice.
        after: The chaplain has slipped his ropes. He is walking to <at door>, preaching, with a shred of the Listener in his throat [threat 3]. His mouth must be stopped before he reaches the road.
      pieces:
        thing:
          who: the Listener
          at: hub
          look: A tall, stooped shape with no face, under a bishop’s cope.
          text: It stands <spot>, saying “Is anyone there?”
          wants: more words
          manner: Is blind. It asks questions, weeps and gives orders, in stolen voices. It ignores the silent, even if they touch it.
          threat: {rank: 5}
          special: It draws out the voice, and the breath after [harm 3 endure].
        nuns:
          who: the living sisters
          at: far
          look: Four haggard nuns with trowels, speaking in signs.
          text: They mix mortar <spot>, beside their chaplain, who is raving and has been gagged.
          wants: the wall rebuilt
          manner: Explain in writing. Only their mortar will hold it. They have vowed never to speak.
          threat: {rank: 1, number: 4}
        empty:
          who: the emptied
          at: near
          look: Six nuns with their mouths hanging open.
          text: They wander <spot>.
          wants: their voices back
          manner: Hunt by sight. They tear at the living, to make them scream.
          threat: {rank: 2, number: 6}
      things:
      - at: deep
        text: Its old cell gapes here, worn smooth inside. The bricks lie ready.
        rumour: It was kept at <where>.
      uses:
      - A starling sits caged <spot>, under a cloth. Uncovered, it cries a dead nun’s name.
      - A confessional grille is set <spot>. Words spoken into it come out one path away.
      - The bishop’s ring and crozier [worth 3] lie <spot>, among broken glass [harm 1 dodge].
      levers:
      - at: side
        text: A sealed jar stands <nook>, holding the foundress’s last prayer. Opened in the trap, it prays aloud, so that nobody need stay inside.
        snag: It murmurs if its bearer runs or falls. The emptied attack whoever carries it.
        rumour: The foundress left her voice at <where>.
      - at: door
        text: The novice’s needle and gut lie <spot>. Sewn lips cannot be made to cry out.
        snag: It hurts [harm 1 endure], and must be borne in silence.
        rumour: The novice sewed her lips at <where>.
      secrets:
      - at: side
        text: The priory’s chronicle lies <nook>. The voices inside the Listener are alive. If it is walled up, thirty nuns starve with it.
        out: Thirty eaten nuns whisper through the last chink. It would let them go, for one living voice. They do not ask. Give it a voice, or close the chink.
        when: after
        end: Whoever gives their voice is dumb for life, and thirty souls go free. Otherwise the wall whispers.
        rumour: The sisters wrote down what it is, at <where>.
      steps:
      - text: The chaplain works his gag loose, and prays. The Listener comes, and the sisters drag him to <at side>.
        move: {thing: far, nuns: side}
      - text: The emptied go to <at hub>, and fall on anyone there.
        move: {empty: hub}
      - text: The Listener hears a carter singing on the road, and goes to the far wall to listen.
        move: {thing: near}
      - text: It reaches the town.
        move: {thing: gone}
      gate:
        text: One of the emptied [threat 2] holds this door shut.
        ways: Draw her off with a whisper, or force her aside in silence.
      wandering:
      - A child’s voice asks the way out. It is one path off, and coming.
      - One of the emptied [threat 2] reaches from a doorway.
      - The bishop’s groom [threat 1] stumbles up, sobbing aloud for help.
      errands:
      - goal: the anchoress
        lead: A small shutter is set beside the way in.
        text: A woman who has never spoken lives here, past a floor of spikes [harm 2 dodge]. She will be the voice in the trap, and the Listener cannot harm her.
      - goal: the bell of silence
        lead: A bell rope hangs here, bound in black.
        text: A tongueless bell hangs <spot>, with two of the emptied [threat 2] beneath. While it is swung, no word can be heard in that location.
      ends:
      - If it is walled up, the sisters give the altar silver [worth 3].
      - If it reaches the town, the town goes on talking for weeks, with nobody in it.
