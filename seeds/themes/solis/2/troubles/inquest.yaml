troubles:
  inquest:
    plots:
    - titles: [A Wound That Never Bled, Three Proofs by Dusk, A Jury of Strangers]
      shape: whodunnit
      opening: A magistrate came here to rule on evicting some squatters, and was found with his skull broken. Nessa, a squatter, will hang for it. In truth his clerk Sabin, bribed by a land buyer, poisoned his ink, struck the corpse and lured her to it.
      hook: Troopers stop you on the road. A magistrate has been murdered, the law needs strangers for a jury, and you are it. A girl called Nessa hangs at dusk unless you bring three proofs against somebody else. Sergeant Rusk hands you the dead man’s seal, and explains it.
      rule: Press the magistrate’s seal into wax on someone’s hand, and they must answer one question truly, even if dead.
      rulings:
      - It takes a whole piece of wax, and the party starts with none. The unwilling must be held.
      - An answer is not a proof. Rusk accepts only things that he can see.
      tick: after a false accusation
      solution:
      - Nessa, at <at hub>, points to the widow. The party looks for wax.
      - They gather three of four proofs, namely the body, the ruling, the note and Sabin’s gloves.
      - They survive the carters, and accuse Sabin before Rusk, or else drug the troopers and run.
      pieces:
        nessa:
          who: Nessa
          at: hub
          look: A young woman with a split lip and a rope round her neck.
          text: She kneels <spot>, reciting her brothers’ birthdays.
          wants: to be believed
          manner: An unsigned note called her to the magistrate, and she found him dead. The widow snatched the note from her.
        rusk:
          who: Rusk’s troopers
          at: hub
          look: Five tired soldiers. The sergeant’s hands are shaking.
          text: They are knocking together a gallows.
          wants: a quick hanging
          manner: Rusk was drunk on watch, and lies about it. Shown three proofs, he frees Nessa and arrests Sabin. He fights any rescue.
          threat: {rank: 2, number: 5, armour: 2}
          special: They arrest before they kill.
        widow:
          who: Widow Orrin
          at: side
          look: A dry-eyed woman with old bruises at her wrists.
          text: She is packing <spot>, far too quickly.
          wants: to leave unquestioned
          manner: Denies everything. If sealed or promised silence, she admits that she bought almond poison, that Sabin stole it, and where she hid the note.
        foe:
          who: Clerk Sabin
          at: near
          look: A mild, helpful man in grey gloves.
          text: He sits <spot>, and offers to take notes for the jury.
          wants: every proof destroyed
          manner: Blames the widow. If sealed he confesses, then says it was witchcraft. His gloves are a proof, having blood in the seams. Once accused, he stabs and runs.
          threat: {rank: 2}
          special: His penknife is poisoned [harm 3 endure].
        carters:
          who: the carters
          at: deep
          look: Three big, quiet carters, with no cart.
          text: They are searching the place inch by inch.
          wants: the ruling, and no witnesses
          manner: The land buyer’s killers. They attack anyone who finds the ruling, or carries any proof. They take Sabin’s orders.
          threat: {rank: 3, number: 3, armour: 1}
          special: A strangled victim cannot cry out.
      things:
      - at: far
        proof: yes
        text: The magistrate lies <spot>. His wound never bled, and his inky tongue smells of almonds. If sealed, he recalls only that it tasted sweet.
        rumour: They left him where he fell, at <where>, and nobody has had to mop.
      - at: deep
        proof: yes
        text: A writing case is hidden <nook>. It holds an unsigned ruling for the squatters, and a memorandum that Sabin has been bribed.
        rumour: The magistrate took his writing case to <where>, and came back without it.
      - at: side
        proof: yes
        text: The note that summoned Nessa is hidden <nook>, in Sabin’s handwriting. The widow meant to blackmail him with it.
      uses:
      - A lump of beeswax is <nook>, with the bees still attached [harm 1 endure].
      - A squatter’s child hides <spot>, and saw Sabin carrying a mallet. She trades her wax candle for food.
      - A trooper’s mastiff [threat 2] is tied <spot>, guarding a cheese in a wax rind.
      levers:
      - at: door
        text: The troopers’ brandy keg stands <spot>. Dosed with poppy syrup, it would put them all to sleep.
        snag: The widow has syrup, and wants an escort out in return. Rusk has sworn off drink, and must be tempted or tricked.
        rumour: The sergeant left something at <where>, and keeps looking back at it.
      secrets:
      - at: near
        text: A law book lies open <nook>. An unsigned ruling stands only if the clerk swears to it, and a felon’s oath is void.
        out: When accused, Sabin points out that only his oath can make the ruling law. Convict him, and forty squatters lose their homes. Nessa hears this too.
        end: If Sabin goes free in return for his oath, the squatters keep their homes. Somebody else must hang, or run.
      upheaval: far
      steps:
      - text: Sabin goes to wash the corpse’s mouth. Unless he is interrupted, that proof is gone by the next step.
        move: {foe: far}
      - text: The carters come to Sabin for orders, and <upheaval> to keep the jury busy.
        move: {carters: far}
      - text: The carters go to strangle the widow, and then hunt the jury. Sabin returns to Rusk and urges haste.
        move: {carters: widow, foe: rusk}
      - text: Rusk hangs Nessa. Sabin rides off, having sworn to nothing.
        move: {nessa: gone, foe: gone}
      gate:
        text: Two more troopers [threat 2 armour 2] hold this way, and pass nobody without Rusk’s written order.
        ways: Ask Rusk, forge an order under the seal, or bring them a drink and hear their gossip.
      wandering:
      - A fourth carter [threat 3 armour 1] follows the party, waiting for a straggler.
      - Six squatters [threat 1] with billhooks mean to free Nessa now, through the jury if need be.
      - A boy brings wine, with Sabin’s compliments. If the party holds any proof, it is poisoned [harm 3 endure].
      errands:
      - goal: the land buyer’s agent
        lead: A gentleman’s horse is tethered beside it, and nobody claims it.
        text: The land buyer’s agent waits <spot> with two bravos [threat 2]. His account book shows Sabin’s bribe [worth 3], and counts as a proof. He burns it if he hears the party coming.
      - goal: the old court usher
        lead: The magistrate’s usher ran in here on the night, and has not come out.
        text: The usher hides <spot>, behind a tripwire and a blunderbuss [harm 2 dodge]. He heard the ruling dictated, and his oath would serve in place of Sabin’s. He will not stir while any carter is loose.
      ends:
      - If Sabin is convicted, Nessa lives, and the land buyer learns the jurors’ names. Should Rusk hear who bought the poison, he arrests the widow too.
      - If Nessa is freed by force or trickery, she and the party are outlaws. They keep the seal [worth 3].
