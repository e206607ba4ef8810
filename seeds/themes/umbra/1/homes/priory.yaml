frames:
  priory:
    homes:
    - titles: [The Great Silence, One Word, The Rule of the House]
      trouble: cult
      centrepiece: Night Stair
      shape: hunter
      opening: The nuns of this priory kept silence for three hundred years, to starve something that lives on speech and is walled up in it. A visiting bishop ordered them to answer him aloud. It is out, and has eaten most of their voices, and the nuns with them.
      hook: A novice meets you at the gate, with her lips sewn shut by her own hand. She writes on a slate. DO NOT SPEAK INSIDE. FOUR SISTERS LIVE. IT MUST NOT REACH THE TOWN. Behind her, a man’s rich voice is calling you in.
      rule: The Listener goes to any spoken word, and takes the voice, and then the speaker. It can use every voice that it has eaten.
      rulings:
      - What the players say in character counts. Other noises do not interest it.
      - An echo, a talking bird or a stored prayer draws it just as well.
      tick: whenever it takes a voice
      solution:
      - The party goes in by signs, among voices that beg to be answered.
      - They gather the living nuns from <at far>, and gag the bishop’s chaplain.
      - They lure it back to its cell, at <at deep>, and wall it in.
      showdown:
        begins: Someone speaks inside the cell, and the Listener comes. The wall must go up behind it.
        each-round: It attacks the last speaker, and says something to make another cry out [harm 0 resist]. The emptied pull at the bricks.
        won: The wall takes four rounds, or two with the nuns. The bait must keep talking for all but the last, and then dive out.
        lost: It bursts out, with a new voice, and goes to <at hub>. The mortar will stay wet for one more try.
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
          look: Four nuns, with trowels, talking on their fingers.
          text: They mix mortar <spot>.
          wants: the wall rebuilt
          manner: Explain in writing. The Prioress means to be the bait, and stay inside. They have bound and gagged a chaplain, who prays when he can.
          threat: {rank: 1, number: 4}
        empty:
          who: the emptied
          at: near
          look: Six nuns with their mouths hanging open.
          text: They wander <spot>.
          wants: a voice, any voice
          manner: Can see. They pinch, bite and burn people, to make them scream.
          threat: {rank: 2, number: 6}
          special: Their victim must save or cry out [harm 0 resist].
      things:
      - at: deep
        text: Its cell stands open <spot>, with the bricks scattered. The inside is worn smooth.
        rumour: It was kept at <where>.
      uses:
      - A starling sits caged <spot>, under a cloth. Uncovered, it says “Amen”.
      - A speaking tube opens <spot>. Words spoken into it come out one path away.
      - The bishop’s ring and crozier [worth 3] lie <spot>, among broken glass [harm 1 dodge].
      levers:
      - at: side
        text: A whispering jar stands <nook>, holding the foundress’s last prayer. Opened in the cell, it would be bait for three rounds.
        snag: It murmurs when it is jogged. The emptied know what it is, and want it.
        rumour: The foundress left her voice at <where>.
      - at: door
        text: The novice’s needle and gut lie <spot>. Sewn lips cannot be made to cry out.
        snag: It hurts [harm 1 endure], and must be borne in silence.
        rumour: The novice left her sewing at <where>.
      secrets:
      - at: side
        text: The priory’s chronicle lies <nook>. The voices inside it are alive. Walled up, thirty nuns starve with it, for centuries.
        out: As the last bricks go in, the eaten nuns speak together. If it is fed one willing voice, it will let theirs go. They do not ask.
        end: Whoever gives their voice is dumb for life, and thirty souls go free. Otherwise the wall whispers.
        rumour: The sisters wrote down what it is, at <where>.
      steps:
      - text: The chaplain works his gag loose. The Listener comes for him, and the nuns scatter.
        move: {thing: far, nuns: side}
      - text: The emptied find the party, and set about making it scream.
        move: {empty: hub}
      - text: The Listener hears a carter singing on the road, and starts for the gate.
        move: {thing: near}
      - text: It reaches the town, on market day.
        move: {thing: gone}
      gate:
        text: A nun [threat 2] keeps this door, and opens it only for the spoken password.
        ways: Say it and run, have the starling say it, or take her keys.
      wandering:
      - A child’s voice asks the way out. It is one path off, and coming.
      - Hot wax is poured from above [harm 1 dodge]. Save, or shout.
      - The bishop’s groom [threat 1] runs up, calling out to the party.
      errands:
      - goal: the anchoress
        lead: A small shutter is set beside the way in.
        text: A woman who has never spoken lives <spot>, past a floor of spikes [harm 2 dodge]. Her first word would hold the Listener still for three rounds.
      - goal: the bell of silence
        lead: A padded rope hangs here.
        text: A felt bell hangs <spot>, with two of the emptied [threat 2] beneath. While it is swung, no word can be heard in that location.
      ends:
      - If it is walled up, the sisters give the altar silver [worth 3], and a written blessing.
      - If it reaches the town, the town goes on talking for weeks, with nobody in it.
