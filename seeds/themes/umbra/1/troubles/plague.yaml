troubles:
  plague:
    about: Sickness, and what fear of it makes people do.
    signs:
    - A red cross is daubed <spot>, and has run.
    - Coins lie <nook>, in a dish of vinegar.
    - Bedding has been burned <spot>, not thoroughly.
    - Dead rats lie <spot>, in a row, facing outward.
    - A posy of rue is dropped <spot>.
    - A handcart stands <spot>, white with lime.
    - A tally of days is scratched <nook>, and stops.
    - Bread has been left <spot>, on a long pole.
    - A waxed glove lies <nook>, inside out.
    - A will is chalked <spot>, with no witness.
    - Someone has dug their own grave <spot>, and nearly reached it.
    - A clapper lies <nook>, for warning people off.
    - A cradle stands <spot>, scrubbed white.
    - A pan of brimstone smoulders <spot>.
    - A stained cloth has been hidden <nook>, in shame.
    spread:
    - The first to sicken were sent here, and told that food would follow.
    - A family shut itself in here to be safe, and took the sickness with it.
    - The dead carts unloaded here when the pits were full.
    - A physician came here to work alone.
    - The goods of the dead were stored here, to air.
    - People still go round this place with their sleeves over their mouths.
    plots:
    - titles: [The Red Scarf, She Cannot Cross Water, Carry Me]
      avoid: [fen, sewer, sunken-temple, wreck]
      shape: hunter
      opening: The plague walks as a woman with a red scarf. She cannot enter a town unless she is carried, and has stopped here to wait for a back. Some refugees are hiding from her. One of them has already promised to carry her, if she spares his son.
      hook: The town gate is shut, and the watch calls down an offer. Their own people are stranded in there, a day short of home, and something is in there with them. Bring them in clean, and name your price. Carry nobody that you have not counted.
      rule: Whoever sees the Maiden wave her scarf falls sick [harm 2 endure]. She cannot harm anyone whose eyes are shut, or who is standing in water.
      rulings:
      - She can climb unfelt onto a back. She shows in a shadow or a reflection.
      - Fire or a ducking makes her let go.
      tick: whenever someone dies of the plague
      solution:
      - The party learns to go blind when she is near, and finds the refugees at <at deep>.
      - They lead them out in a chain, checking every shadow for a rider.
      - They get her onto a back of their own choosing, and into water or fire.
      showdown:
        begins: Near the way out, someone’s shadow has two heads. Found out, the Maiden stands up on those shoulders, and lifts her scarf.
        each-round: She waves, and all who can see must save. Her carrier runs for the entrance, and Tomas fights anyone who stops him.
        won: Hold her carrier under water, or in smoke, for two rounds. Or cut off the hand with the scarf, striking blind.
        lost: She is carried out. The town is an hour away, and her carrier can be overtaken once.
      pieces:
        maiden:
          who: the Plague Maiden
          at: hub
          look: A tall, barefoot woman in white, with something red in her fist.
          text: She sits <spot>, rubbing her feet.
          wants: to be carried
          manner: Asks each person to carry her, and promises to spare their family. She keeps that promise. Refused, she waves.
          threat: {rank: 5}
          special: Her kiss is the plague itself [harm 3 endure].
        folk:
          who: the refugees
          at: deep
          look: Nine people with rags tied over their eyes.
          text: They stand <spot>, in a few inches of water.
          wants: home
          manner: Explain what they have learned. They follow a rope or a voice. They have heard Tomas whispering to somebody.
        tomas:
          who: Tomas
          at: far
          look: A strong man with open eyes, and a sick child in his arms.
          text: He sits <spot>, apart.
          wants: his son spared
          manner: Joins the party, and offers to go last. He gives up his bargain if the boy is cured.
          threat: {rank: 3}
      uses:
      - A wide pan of water stands <spot>. Two people could stand in it, and it can be dragged.
      - A polished tray lies <nook>. Seen in it, the scarf is harmless.
      - A dead goldsmith lies <spot>, with his stock [worth 3]. His fleas are alive [harm 2 endure].
      levers:
      - at: side
        text: A sword lies <spot>, with holy names on the blade. It can cut off her hand, and the scarf with it.
        snag: Whoever strikes must look, or miss half of the time. The last man to try is still holding it [threat 2].
        rumour: A knight went to meet her at <where>.
      - at: near
        text: A doctor’s last flask lies <nook>. It cures one person, such as Tomas’s son.
        snag: By then one of the party may need it. Two of the refugees know of it, and will fight.
        rumour: The doctor died at <where>, with his bag shut.
      secrets:
      - at: side
        text: A child’s slate lies <nook>. The town put these nine out on purpose, as bait, to keep her from the walls.
        out: At the way out, the oldest refugee says that the town will shoot them at the gate, clean or not. It only wanted her kept busy. The Maiden offers to avenge them.
        end: If the party forces the gate, the nine live, and it is outlawed. Otherwise they winter in the open.
        rumour: The refugees did not leave home willingly. Ask at <where>.
      steps:
      - text: The Maiden goes to Tomas, and he bends his back.
        move: {maiden: tomas}
      - text: She walks through the place with her scarf held high, and the water begins to dry.
        move: {maiden: deep}
      - text: Tomas carries her towards the entrance, and cuts down anyone in his way.
        move: {tomas: near, maiden: near}
      - text: She rides into the town. One house in it is spared.
        move: {maiden: gone, tomas: gone}
      gate:
        text: The dead are piled across this way, higher than a head [harm 2 endure].
        ways: Burn them, drag them off with hooks, or climb over wrapped in vinegar cloths.
      wandering:
      - A dying man [threat 1] wants to be held, and will not let go.
      - Rats [threat 2] pour past, each with a red thread in its mouth.
      - A lame old woman asks to be carried a little way. She has no shadow of her own.
      errands:
      - goal: a blind ferryman
        lead: A guide rope is tied at the way in.
        text: A blind man lives <spot>, with a savage dog [threat 2]. He would carry her gladly, into the middle of a pool, and stay there.
      - goal: her other scarf
        lead: A white thread is caught at the way in.
        text: A white scarf lies <spot>, among the bones of a whole village [threat 2]. Waved, it cures everyone who sees it, once.
      ends:
      - If she is drowned or maimed, the plague stops at this spot. The town lowers its payment [worth 3] in a basket of vinegar.
      - If she gets in, the bells ring for a week, and then stop.
    - titles: [The Marked Door, Forty Days, Shut In]
      scale: place
      avoid: [sewer, sunken-temple, wreck]
      shape: escort
      opening: Twelve people were sealed in here with the spotted fever, forty days ago. Five are alive, and well. The wardens are paid by the day, and have been selling their goods, so they mean to burn the place and report no survivors.
      hook: A stone falls at your feet, wrapped in a note. “Forty days are up, and five of us are clean. They will not open. We heard them rolling barrels. There is a magistrate at the crossroads until dusk, if we could only be seen.”
      rule: The wardens will not come within ten feet of anyone who looks sick. They back away, and shoot.
      rulings:
      - Spots can be painted, and a cough faked. It works until they see someone sweat the paint off.
      - A thrown rag or blanket scatters them for a round.
      tick: whenever a warden is killed
      solution:
      - The party breaks in, and finds the survivors at <at deep>.
      - They bring them out through the fever’s leavings, playing sick to drive the wardens back.
      - They must then look well again, and cross the last stretch through fire.
      showdown:
        begins: As the survivors near the entrance, Sergeant Coll lights the pitch. His crossbowmen line up beyond the flames.
        each-round: The fire spreads, and burns whoever is hindmost [harm 2 dodge]. The wardens shoot at anyone who looks sick, and club the rest.
        won: Get the five through, which takes three rounds, or two under wet blankets. If Coll is exposed or falls, his men run.
        lost: They are driven back to <at hub>, with the fire following. There is time for one more try.
      pieces:
        five:
          who: the survivors
          at: deep
          look: Five thin people, scrubbed raw, beside a row of seven graves.
          text: They wait <spot>, with their bundles tied.
          wants: daylight
          manner: Are weak, and cannot run. Hanna, who leads them, knows every fouled spot. She keeps her small son’s collar buttoned.
        wardens:
          who: the wardens
          at: near
          look: Six men in waxed coats, with crossbows and long poles.
          text: They are rolling barrels <spot>.
          wants: no witnesses
          manner: Let people in, and nobody out. Most believe that all inside are dying. They would not shoot someone proved well.
          threat: {rank: 2, number: 6, armour: 1}
          special: Sergeant Coll [threat 3] knows better.
        lost:
          who: the forgotten
          at: far
          look: Three people who were left for dead, black with sores.
          text: They crawl <spot>.
          wants: water
          manner: Are delirious, and cling to anyone. They follow whoever gives them a drink, and the wardens flee from them.
          threat: {rank: 2, number: 3}
          special: Their touch carries the fever [harm 2 endure].
      uses:
      - A pot of red ochre lies <nook>, with a brush.
      - A heap of fouled blankets lies <spot>. Handling them without gloves is a risk [harm 1 endure].
      - A dead jeweller’s box [worth 3] lies <spot>, under him. His sores are still wet [harm 2 endure].
      levers:
      - at: side
        text: Coll’s tally of stolen goods lies <nook>. It shows that he has cheated his men of their shares.
        snag: It must be got into their hands, and they will not touch anything from inside. Boiling or vinegar would do.
        rumour: The sergeant comes in as far as <where>, for a man so afraid.
      - at: hub
        text: A cistern cart stands <spot>, half full. It would soak everyone, and break a path through fire.
        snag: It takes three to push, and washes off painted spots.
        rumour: There is still water at <where>.
      secrets:
      - at: far
        text: A child’s shirt is hidden <nook>, with fresh spots of blood. Hanna’s son sickened yesterday.
        out: With the way open, Hanna’s boy faints, and his collar falls open. She begs the party to say nothing. The town has four thousand people in it.
        end: If he goes out, the fever goes too, one time in two. If he stays, so does she, and somebody must bring them food.
        rumour: One of the five has been washing something at <where>, by night.
      steps:
      - text: The wardens move in, pouring pitch, and shoot at any movement.
        move: {wardens: hub}
      - text: The forgotten smell water, and crawl to wherever the survivors are.
        move: {lost: five}
      - text: The wardens fall back to the entrance, and throw in torches. Smoke fills every path [harm 1 endure].
        move: {wardens: door}
      - text: The place burns. Coll reports that the last of them died a week ago.
        move: {five: gone, lost: gone}
      gate:
        text: This way is boarded up, with a red cross on it, and a spring gun behind [harm 2 dodge].
        ways: Prise the boards from one side, set off the gun with a pole, or burn through.
      wandering:
      - Two looters [threat 2] in masks want nobody to know that they were here.
      - Dogs [threat 2] have been at the graves, and have lost their fear.
      - A pitch barrel rolls down the path, alight [harm 2 dodge].
      errands:
      - goal: the physician
        lead: A beaked mask lies at the way in.
        text: The town’s physician is locked up <spot>, with a guard [threat 3]. She tried to certify them. The wardens would lower their bows for her.
      - goal: the bark
        lead: A bitter smell comes from within.
        text: A chest of fever bark lies <spot>, beyond a pit of quicklime [harm 2 dodge]. It cures anyone in their first two days.
      ends:
      - If the magistrate sees them, Coll hangs, and the survivors share what is recovered [worth 3].
      - If not, the wardens are paid, and sent to the next sick house.
    - titles: [The Grey Bloom, It Only Wants to Spread, Soft]
      avoid: [crypt, gaol, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: place
      opening: A grey mould has come up here, and grows on anything that keeps still. It took a party of charcoal burners in their sleep, and walks them about. Two children are alive at its heart, kept awake by their dog. Tonight it fruits, and the wind is towards the village.
      hook: A dog comes out to the road, with grey fur that is not its own. It has a child’s ribbon tied to its collar, and a scrap of bark. On the bark is scratched WE CANT STAY AWAKE. The dog turns round, and waits for you.
      rule: The mould grows over anything that stays still for a minute, and holds it fast [harm 1 endure]. It shrinks from salt, vinegar and smoke.
      rulings:
      - It seals doors, binds the fallen and bridges gaps, all within the minute.
      - Open flame makes it burst into spores [harm 2 endure].
      tick: whenever the party rests, or uses open flame
      solution:
      - The party follows the dog in, never stopping, and learns what the mould will do for them.
      - They trip and pin the overgrown, and reach the children at <at deep>.
      - They cut the children out, and kill the heart or run from it.
      showdown:
        begins: The children are grown in to the waist, against the heart. At the first cut it shudders, and the overgrown come.
        each-round: The overgrown try to hold someone still. The heart puffs spores at whoever is cutting [harm 2 endure].
        won: Each child takes two rounds to cut free. The heart dies after two rounds of brine or thick smoke.
        lost: Those who fall are grown over, alive. They can be cut out until the next step.
      pieces:
        grown:
          who: the overgrown
          at: hub
          look: Five soft grey shapes, in the hats of charcoal burners.
          text: They sway <spot>.
          wants: everyone to lie down
          manner: Embrace people, and murmur that it does not hurt. Knocked down and kept there for a minute, they root.
          threat: {rank: 2, number: 5}
          special: A blade lets out spores [harm 1 endure].
        kids:
          who: the children
          at: deep
          look: A girl and a small boy, shaking each other awake.
          text: They sit <spot>, against a swelling as tall as a door.
          wants: to sleep
          manner: Must be kept talking. They know that the mould drew back from where they were sick, and from their father’s brine crock.
        father:
          who: their father
          at: far
          look: A big man, grey down one side, who dares not stand still.
          text: He treads a circle <spot>.
          wants: his children
          manner: Is half taken, and has walked for three days. He helps until the next step, then turns on the party unless he is salted.
          threat: {rank: 3}
      uses:
      - A crock of salt stands <nook>. It would cure one person, or clear one path.
      - A cleft opens <spot>, with a purse [worth 3] beyond it. A rope left across it would thicken into a bridge.
      - A grey mound lies <spot>. It is a bear [threat 4], and rises if jostled.
      levers:
      - at: side
        text: A barrel of pickling brine stands <spot>. Poured into the heart, it would kill the whole growth.
        snag: It is already rooted, and takes two people to roll. Wherever they rest, it roots again.
        rumour: The burners kept their winter pork at <where>.
      - at: near
        text: A charcoal clamp smoulders <spot>. A pan of it, heaped with wet leaves, would smoke the heart to death.
        snag: If it is dropped or fanned, it flames. The smoke chokes the children too, unless they are out first.
        rumour: Nothing grey grows near <where>.
      secrets:
      - at: far
        text: One of the overgrown sits <spot>, and speaks clearly. She is the children’s mother. They are all still awake in there, and not in pain.
        out: Before the heart is killed, the children’s mother speaks out of the mould. Killing it kills all five. She asks for them to be walled in instead, and left alive.
        end: If the heart is spared, someone must salt its edges every month, for ever.
        rumour: A woman’s voice has been singing at <where>.
      steps:
      - text: The overgrown go to look for the warm things that have come in.
        move: {grown: near}
      - text: The father stops walking. He goes to his children, to hold them.
        move: {father: deep}
      - text: Every path furs over, and must be cut through [harm 1 endure]. The overgrown return to the heart.
        move: {grown: deep}
      - text: The heart bursts. By morning the village is very quiet.
        move: {kids: gone}
      gate:
        text: The mould has closed this way with a wall like wet felt, a yard thick.
        ways: Salt it, smoke it, or cut through while holding your breath [harm 1 endure].
      wandering:
      - A grey stag [threat 3] blunders through, shedding spores.
      - Puffballs cover the path, tight as drums [harm 2 endure].
      - Something soft drops on the last in line, and is warm [harm 1 dodge].
      errands:
      - goal: a salt lick
        lead: Deer tracks lead in, and none are grey.
        text: A block of rock salt lies <spot>, among maddened deer [threat 2]. It would do the work of the brine, and one person can carry it.
      - goal: the slugs
        lead: Silver trails lead in.
        text: Slugs as long as an arm [threat 1] graze <spot>. A sackful would eat both children free in one round, and leave their skin whole.
      ends:
      - If the children come out, the village takes them in, after washing them in vinegar. It pays what it can [worth 2].
      - If it fruits, the road is closed, and the next village starts buying salt.
