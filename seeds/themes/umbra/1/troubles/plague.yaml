troubles:
  plague:
    about: Sickness, and what fear of it makes people do.
    signs:
    - A red cross is daubed <spot>, and has run.
    - Coins lie <nook>, in a dish of vinegar.
    - Stained bedding lies half burned <spot>.
    - Dead rats lie <spot>, with blood at their mouths.
    - A posy of rue is dropped <spot>.
    - A handcart stands <spot>, white with lime.
    - A tally of days is scratched <nook>, and stops.
    - Bread has been left <spot>, on a long pole.
    - A waxed glove lies <nook>, inside out.
    - A will is chalked <spot>, with no witness.
    - A grave has been begun <spot>, and left a foot deep.
    - A clapper lies <nook>, for warning people off.
    - A cradle stands <spot>, scrubbed white.
    - A pan of brimstone smoulders <spot>.
    - A stained cloth has been hidden <nook>, in shame.
    spread:
    - The first to sicken were sent here, and told that food would follow.
    - A family shut itself in here to be safe, and took the sickness with it.
    - The dead carts unloaded here when the pits were full.
    - A physician came here to work alone.
    - The goods of the dead were heaped here, and nobody dared claim them.
    - People still go round this place with their sleeves over their mouths.
    plots:
    - titles: [The Red Scarf, She Cannot Cross Water, Carry Me]
      avoid: [fen, sewer, sunken-temple, wreck]
      shape: hunter
      opening: The plague walks as a woman with a red scarf. She cannot enter a town unless she is carried, and waits here for a back. Nine refugees are hiding from her. A tenth, Tomas, has promised to carry her if she spares his son.
      hook: The town gate is shut, and a watchman calls down to you. He points to where eleven townsfolk are stranded. The plague walks among them as a woman, he says. Stop her, and the town will pay. Let no stranger climb on your back.
      rule: Whoever sees the Maiden wave her scarf falls sick [harm 2 endure].
      rulings:
      - Shut eyes are safe, but a friend must call directions before that person can walk or strike.
      - Her reflection does no harm.
      - While carried, she is unseen until she waves the scarf. Her carrier’s shadow shows her.
      tick: whenever someone dies of the plague
      solution:
      - The party meets the Maiden, at <at hub>, and learns to shut its eyes.
      - They find the sword, cure Tomas’s boy, and choose where to trap her.
      - They bait her with a willing back, then hunt her hand.
      showdown:
        begins: When somebody offers to carry her, wherever the party has laid its trap, she climbs on. If nobody offers, she must be stopped at <at door>, on Tomas’s back.
        each-round: She waves her scarf, and kisses whoever last struck her. Tomas fights for her, unless his boy is cured.
        won: Cut off the hand that holds the scarf, with three hits. She is flesh only while she is carried.
        lost: Her carrier dies of the plague. She goes among the refugees, to find another.
        after: Her severed hand still holds the plague [harm 2 endure]. A swarm of rats [threat 2] drags it to <at hub>, making for the town. It must be burned before it passes <at door>.
      pieces:
        maiden:
          who: the Plague Maiden
          at: hub
          look: A tall, barefoot woman in white, with something red in her fist.
          text: She waits <spot>, on bleeding feet.
          wants: to be carried
          manner: Asks each person to carry her, and promises to spare their family. Refused or attacked, she waves the scarf, and vanishes until the next step.
          threat: {rank: 5}
          special: Her kiss is the plague itself [harm 3 endure].
        folk:
          who: the refugees
          at: deep
          look: Nine people with rags tied over their eyes.
          text: They huddle <spot>.
          wants: home
          manner: Explain the scarf, and follow a rope or a voice. They will not leave without Tomas, though they have heard him whispering to her.
        tomas:
          who: Tomas
          at: far
          look: A strong man with open eyes, and a sick child in his arms.
          text: He sits <spot>, apart.
          wants: his son spared
          manner: Joins the party, and offers to go last. He denies his bargain, but gives it up if the boy is cured.
          threat: {rank: 3}
      uses:
      - A coil of rope lies <nook>. The blind can follow it without a voice.
      - A steel mirror lies <nook>. Whoever looks in it can fight her unguided.
      - A dead goldsmith lies <spot>, with his stock [worth 3]. Whoever touches him risks the plague [harm 2 endure].
      levers:
      - at: side
        text: A holy sword lies <spot>. While she is carried, it takes her hand at one hit.
        snag: The last knight to try still holds it [threat 3]. He is blindfolded, and strikes at every sound.
        rumour: A knight went to meet her at <where>.
      - at: near
        text: A dead doctor lies <spot>, with one flask left. It cures one person, such as Tomas’s son.
        snag: It is inside his infected coat [harm 2 endure]. One of the party may need it first.
        rumour: The doctor died at <where>, with his bag shut.
      secrets:
      - at: side
        text: A child’s slate lies <nook>. The town put these nine out on purpose, as bait, to keep her from the walls.
        out: The refugees say that the town put them out as bait, and will never open. They want the scarf, to force the gate. Hand it over, or burn it?
        when: after
        end: With the scarf, the refugees kill the watch and get home. Without it, four die of cold.
        rumour: A child wrote down why they left home, at <where>.
      steps:
      - text: The Maiden goes to Tomas, and reminds him of his promise.
        move: {maiden: tomas}
      - text: She goes among the refugees, and plucks at their blindfolds.
        move: {maiden: deep}
      - text: Unless his boy is cured, Tomas carries her as far as <at near>, cutting down anyone in his way.
        move: {tomas: near, maiden: near}
      - text: She rides into the town. She spares only Tomas’s house.
        move: {maiden: gone, tomas: gone}
      gate:
        text: The dead are piled across this way, higher than a head [harm 2 endure].
        ways: Burn them, drag them off with hooks, or climb over wrapped in vinegar cloths.
      wandering:
      - A dying man [threat 1] wants to be held, and will not let go.
      - Rats [threat 2] pour past, each with a red thread in its mouth.
      - A lame old woman asks to be carried a little way. She is the Maiden, and vanishes if refused.
      errands:
      - goal: a blind ferryman
        lead: A guide rope is tied at the way in.
        text: A blind man lives <spot>, with a savage dog [threat 2]. He would offer her his own back, and stand still for the sword.
      - goal: her other scarf
        lead: A white thread is caught at the way in.
        text: A white scarf lies <spot>, among the bones of a whole village [threat 2]. Waved, it cures everyone who sees it, once.
      ends:
      - If she is maimed, the plague goes no farther. The town lowers its payment [worth 3] in a pail of vinegar.
      - If she gets in, the bells toll until nobody is left to ring them.
    - titles: [The Marked Door, Forty Days, Shut In]
      scale: place
      avoid: [sewer, sunken-temple, wreck]
      shape: escort
      opening: Fifteen people were sealed in here with the spotted fever, forty days ago. Five seem well. Sergeant Coll and his wardens have been selling their goods, so he means to burn the place, and report no survivors.
      hook: A stone falls at your feet, wrapped in a note. “Forty days are up, and five of us are clean. They will not open. We heard them rolling barrels. There is a magistrate at the crossroads until dusk, if we could only be seen.”
      rule: The wardens give ground before anyone who looks sick, and shoot from a distance.
      rulings:
      - Painted spots or a bloody cough will do. Water washes off paint.
      - A fouled rag, thrown at a warden, costs him his round.
      - Coll has had the fever, and does not fear it.
      tick: whenever a warden is killed
      solution:
      - The party gets past the wardens, and finds the survivors at <at deep>.
      - They divide the wardens with Coll’s tally, and give water to the forgotten.
      - They bring the five through the burning, then go back for a witness.
      showdown:
        begins: When the survivors leave <at deep>, Coll has the pitch lit, and smoke rolls in.
        each-round: The smoke chokes the hindmost [harm 1 endure]. On the way out the party meets the forgotten, then the wardens, and last Coll, behind a fire [harm 2 dodge].
        won: Get the five out at <at door>, where the magistrate can see them.
        lost: Hanna dies in the fire. The other four are driven back to <at hub>, with the flames behind them.
        after: A sick warden, whom Coll left to burn, cries out from <at side>. The magistrate needs his word. He must be fetched through the smoke [harm 1 endure], delirious and fighting [threat 2].
      pieces:
        five:
          who: the survivors
          at: deep
          look: Five thin people, scrubbed raw, beside seven shrouded bodies.
          text: They wait <spot>, with their bundles tied.
          wants: daylight
          manner: Are weak, and cannot run. Their leader, Hanna, knows of water at <at far>. She keeps her small son’s collar buttoned.
        wardens:
          who: the wardens
          at: near
          look: Four men in waxed coats, with crossbows.
          text: They are rolling barrels <spot>.
          wants: to keep the fever in
          manner: Let people in, and nobody out. Coll has told them that all inside are dying, and they believe him.
          threat: {rank: 2, number: 4, armour: 1}
        lost:
          who: the forgotten
          at: far
          look: Three people who were left for dead, black with sores.
          text: They crawl <spot>.
          wants: water
          manner: Are delirious, and cling to anyone. They follow whoever gives them a drink.
          threat: {rank: 2, number: 3}
          special: Their touch carries the fever [harm 2 endure].
        coll:
          who: Sergeant Coll
          at: door
          look: A pock-marked man, with a lit torch.
          text: He stands <spot>.
          wants: the goods
          manner: Lets the party in, meaning to burn them too. He attacks anyone who tries to leave.
          threat: {rank: 3, armour: 1}
      uses:
      - A pot of red ochre lies <nook>. It would counterfeit the spots.
      - Fouled blankets lie <spot>. They sicken anyone ungloved [harm 1 endure].
      - A dead jeweller lies <spot>, on his box [worth 3]. His sores are wet [harm 2 endure].
      levers:
      - at: side
        text: Coll’s tally lies <nook>. He has cheated his men. Shown it, two of them walk away.
        snag: They touch nothing from inside, until they see it smoked or boiled.
        rumour: The sergeant hides something at <where>.
      - at: far
        text: A sealed cask of water stands <spot>. Broached, it keeps the forgotten here, drinking, and off the way out.
        snag: They smell it, and claw at whoever works the bung.
        rumour: There is still water at <where>.
      secrets:
      - at: far
        text: A child’s shirt is hidden <nook>, with fresh spots of blood. Hanna’s son sickened yesterday.
        out: As the magistrate rides up, Hanna’s boy faints, and shows fresh spots. The town holds four thousand people. Does the party hide the spots, or have him shut in again?
        when: after
        end: If the boy goes free, forty townspeople die. If he is shut in, Hanna goes with him.
        rumour: Hanna hid something at <where>, by night.
      steps:
      - text: The wardens go to <at hub>, pouring pitch, and shoot at any movement.
        move: {wardens: hub}
      - text: Unless they have had water, the forgotten crawl to the survivors, and cling to them.
        move: {lost: five}
      - text: The wardens fall back to the entrance, and throw in torches. Smoke fills every path [harm 1 endure].
        move: {wardens: door}
      - text: The place burns. Coll reports that the last of them died a week ago.
        move: {five: gone, lost: gone}
      gate:
        text: This way is boarded up, with a red cross on it, and a spring gun behind [harm 2 dodge].
        ways: Prise the boards from one side, set off the gun with a pole, or burn through.
      wandering:
      - Two looters [threat 2] in masks attack anyone who has seen them.
      - Dogs [threat 2] have been at the graves, and have lost their fear.
      - Spilled pitch catches fire underfoot [harm 2 dodge].
      errands:
      - goal: the physician
        lead: A beaked mask lies at the way in.
        text: The town’s physician is locked up <spot>, with a guard [threat 3]. She tried to certify them. The wardens would lower their bows for her.
      - goal: the bark
        lead: A bitter smell comes from within.
        text: A chest of fever bark lies <spot>, buried in quicklime [harm 2 dodge]. It cures anyone in their first two days.
      ends:
      - If the magistrate sees them, Coll hangs, and the survivors share what is recovered [worth 3].
      - If not, the wardens are paid, and sent to the next sick house.
    - titles: [The Grey Bloom, The Spreading Grey, Keep Moving]
      avoid: [crypt, gaol, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: place
      opening: A grey mould has come up here, and grows on anything that keeps still. It took some charcoal burners who were sheltering here, and now moves their bodies. Two children are alive at its heart, and have sent their dog for help. Tonight it fruits, and the wind is towards the village.
      hook: A dog comes out to the road, with grey mould in its coat. It has a child’s ribbon tied to its collar, and a scrap of bark. On the bark is scratched WE CANT STAY AWAKE. The dog turns round, and waits for you.
      rule: The mould grows over whatever keeps still, and binds it fast.
      rulings:
      - Whoever rests, or is pinned for a round, is bound [harm 1 endure]. Cutting them free takes a round.
      - Salt clears it.
      - Open flame bursts it into spores [harm 2 endure].
      tick: whenever the party rests, or uses open flame
      solution:
      - The party follows the dog in, and learns to keep moving.
      - They meet the father, at <at far>, and fetch the brine and the smoke.
      - They free the children, at <at deep>, and then catch the dog.
      showdown:
        begins: When anyone pulls or cuts at the children, at <at deep>, the heart tightens on them. The overgrown come to it.
        each-round: Two of the overgrown try to pin someone. The heart puffs spores at whoever is nearest [harm 2 endure].
        won: Make the heart let go. Cuts close at once. It shrinks from brine, or will trade the children for a grown body that lies still, and keep it.
        lost: The boy falls asleep, and the mould closes over him for good. The fallen lie bound beside his sister.
        after: The children’s dog [threat 2] bolts for home, with the mould fruiting on its back. It must be caught before <at door>, and scraped clean. Any blow bursts the spores [harm 2 endure].
      pieces:
        grown:
          who: the overgrown
          at: hub
          look: Five soft grey shapes, in the rags of charcoal burners.
          text: They sway <spot>.
          wants: to spread the mould
          manner: Embrace people, to pin them, and murmur that it does not hurt.
          threat: {rank: 2, number: 5}
          special: A blade lets out spores [harm 1 endure].
        kids:
          who: the children
          at: deep
          look: A girl and a small boy, shaking each other awake.
          text: They are grown in to the waist <spot>, against the swollen heart.
          wants: to sleep
          manner: Say that the mould closes over every cut, but drew back from their father’s brine.
        father:
          who: their father
          at: far
          look: A big man, grey down one side, who dares not stand still.
          text: He treads a circle <spot>.
          wants: his children
          manner: Has walked for three days. He says that there is brine at <at side>. He would give his body for them.
          threat: {rank: 3}
      uses:
      - A crock of salt stands <nook>. It would cure one person, or clear one path.
      - A purse [worth 3] lies <spot>, among tight puffballs [harm 2 endure]. A cloak laid over them keeps the spores in.
      - A bear [threat 4] lies <spot>, deep in mould. It rises if it is touched.
      levers:
      - at: side
        text: A barrel of brine stands <spot>. It is enough to loosen the heart’s hold.
        snag: It is rooted, and the noise of tearing it free brings the overgrown.
        rumour: The burners left a barrel of brine at <where>.
      - at: near
        text: A pan of charcoal smoulders <spot>, under wet leaves. Nobody beside its smoke can be bound.
        snag: It takes both hands. If its bearer is hit, it flames.
        rumour: Nothing grey grows near <where>.
      secrets:
      - at: far
        text: The children’s mother lies <spot>, under the mould, and can speak. She and the overgrown are still awake, and not in pain.
        out: The children’s mother speaks from the mould. The overgrown are awake, as she is. Will the party dig out the heart, killing them all, or only cut off its fruit?
        when: after
        end: If the heart dies, so does she. If it is spared, someone must salt its edges every month.
        rumour: A woman’s voice has been singing at <where>.
      steps:
      - text: The overgrown go to <at near>, seeking the party’s warmth.
        move: {grown: near}
      - text: Unless salt has cured him, the mould masters the father. He goes to his children, and attacks their rescuers.
        move: {father: deep}
      - text: Every path furs over, and must be cut through [harm 1 endure]. The overgrown return to the heart.
        move: {grown: deep}
      - text: The heart bursts. By morning nobody in the village is moving.
        move: {kids: gone}
      gate:
        text: The mould has closed this way with a wall like wet felt, a yard thick.
        ways: Salt it, smoke it, or cut through while holding your breath [harm 1 endure].
      wandering:
      - A grey stag [threat 3] blunders through, shedding spores.
      - Puffballs cover the path, tight as drums [harm 2 endure].
      - A mat of mould falls on the last in line, and clings [harm 1 dodge].
      errands:
      - goal: a salt lick
        lead: Deer tracks lead in, and none are grey.
        text: A block of rock salt lies <spot>, among maddened deer [threat 2]. It would do the work of the brine, and one person can carry it.
      - goal: quicklime
        lead: White dust has been trodden in here.
        text: A sack of quicklime lies <spot>, in a crumbling pit [harm 2 dodge]. It would burn the heart back from both children, and scar them.
      ends:
      - If the children come out, the village takes them in, after washing them in vinegar. It pays what it can [worth 2].
      - If it fruits, the road is closed, and the village is left to it.
