troubles:
  war:
    about: Soldiers, sieges and what comes after a battle.
    signs:
    - A helmet lies <spot>, used last as a basin.
    - Bandages are heaped <nook>, washed and used again.
    - A letter home lies <nook>, in someone else’s writing.
    - A badge has been cut off, and dropped <spot>.
    - Arrows stand <spot>, as thick as stubble.
    - A drum lies <spot>, with its skin eaten.
    - Six blindfolds lie <spot>, in a row.
    - A looted clock has been abandoned <spot>.
    - A boot stands <nook>, with the foot in it.
    - A map is scratched <spot>, and stamped out.
    - A child’s wooden horse lies <spot>, among hoofprints.
    - A flag has been torn up <nook>, for foot rags.
    - A crutch leans <spot>, made from a pike.
    - Both sides’ dead share one blanket <spot>.
    - A ration has been divided <nook>, into eleven.
    spread:
    - The wounded were left here, with a promise.
    - Villagers hid here from one army, and were found by the other.
    - Both sides took this place twice, and neither wanted it.
    - The baggage train was driven in here when the line broke.
    - Prisoners were marched in here, and the guards came out alone.
    - Men who had had enough came here, one at a time.
    plots:
    - titles: [No Quarter, The Sack, After the Walls Fell]
      scale: place
      avoid: [wreck]
      shape: escort
      opening: The town fell yesterday, and a nun has hidden nine children here. A company of the victors has camped on top of them without knowing, and is drinking its way through the plunder. The children have no water. Their sergeant has begun to wonder about a noise.
      hook: A soldier of the winning side stops you, sober and shaking. There are children hidden in there, he says, and he has told nobody. He knows what his friends did yesterday. He gives you his share of the loot, and his armband.
      rule: The soldiers take anyone with a yellow armband for a comrade, and anything being carried for plunder. They never question it, but they demand a share.
      rulings:
      - A child in a sack is plunder, so long as it keeps quiet. One person can carry two.
      - Offered drink or a wager, they forget everything else for a minute.
      tick: whenever a child cries out, or a soldier is killed
      solution:
      - The party gets armbands, and swaggers through the camp at <at hub>.
      - They find the children, at <at deep>, and carry them out as loot, in one trip or several.
      - The sergeant asks to see inside the last sack.
      showdown:
        begins: Near the way out, Sergeant Voigt stops the last load, and prods it with his sword. It whimpers.
        each-round: Voigt attacks, and shouts. Three soldiers arrive in each round after the first, unless they are drunk or busy.
        won: Silence him in one round, or hold the path for three while the children run. The captain’s order, or his own secret, makes him stand aside.
        lost: The children are herded to <at hub>, and diced for. The party has until the next step, and could join the game.
      pieces:
        kids:
          who: Sister Agathe’s children
          at: deep
          look: Nine children and a nun, lying as still as the dead.
          text: They are hidden <spot>, under sacking.
          wants: water
          manner: Have learned to be silent, except the baby. Agathe will not leave before the last, and has a knife for the worst.
        troop:
          who: the company
          at: hub
          look: Fifteen men in stolen vestments, with blood to the elbows.
          text: They drink <spot>.
          wants: to forget yesterday
          manner: Are friendly to comrades, and kill anyone else. Some would be glad not to notice.
          threat: {rank: 2, number: 15, armour: 1}
        voigt:
          who: Sergeant Voigt
          at: near
          look: A sober, grey man, cleaning his nails.
          text: He listens <spot>.
          wants: nothing left alive behind him
          manner: Knows every face in the company, and asks strangers for their captain’s name. It is Roth.
          threat: {rank: 4, armour: 2}
          special: He fights without anger, and finishes the fallen.
      uses:
      - Three dead soldiers lie <spot>, with armbands and empty sacks.
      - A cask of brandy and a pair of loaded dice lie <spot>.
      - The church plate [worth 4] is heaped <spot>, with a war dog [threat 3] that can smell children.
      levers:
      - at: side
        text: Captain Roth lies <spot>, gut-shot, with his seal. He would sign a safe conduct, in return for absolution.
        snag: Only Agathe can give it, and he killed her sisters. She must be brought, and persuaded.
        rumour: Their captain is dying at <where>, and asking for a priest.
      - at: far
        text: The company’s powder cart stands <spot>. Fired, it would draw every man for a whole step.
        snag: The fuse is short [harm 3 dodge], and two wounded prisoners are chained to the wheel.
        rumour: They have put the powder well away, at <where>.
      secrets:
      - at: far
        text: A child’s letter lies <nook>, in Voigt’s pack. His own were killed last year, by this town’s militia. The nine are the militia’s children.
        out: Stopped, Voigt says what their fathers did to his. He asks for just one, the militia captain’s son, and will let eight go. The boy steps forward.
        end: If Voigt is refused and lives, he follows the children for years. If he is given the boy, he raises him.
        rumour: The sergeant reads something over and over, at <where>.
      steps:
      - text: Voigt walks the rounds, checking faces, and kills an impostor if he finds one.
        move: {voigt: side}
      - text: The company starts tearing the place apart for hidden wine.
        move: {troop: far}
      - text: The baby cries. Voigt goes towards the sound, and calls the men.
        move: {voigt: deep, troop: deep}
      - text: The company marches at dawn. It leaves nothing behind.
        move: {kids: gone, troop: gone, voigt: gone}
      gate:
        text: Two sentries [threat 2 armour 1] hold this way, and stab every sack for luck.
        ways: Pay a share, get them drinking, or put armour in the sack.
      wandering:
      - A huge, drunken pikeman [threat 3] demands to see what the party has taken.
      - A townsman [threat 2] with a cleaver springs at the nearest armband.
      - A soldier is shooting at anything that moves [harm 2 dodge].
      errands:
      - goal: the sutler’s cart
        lead: Wheel ruts and a smell of onions lead in.
        text: A sutler camps <spot>, with her bully [threat 3]. Her barrels would hold all nine. She asks a high price [worth 3], and keeps her word.
      - goal: poppy syrup
        lead: A surgeon’s rag hangs at the way in.
        text: The surgeon’s chest stands <spot>, among delirious wounded [threat 1]. Its syrup would keep the baby quiet, or put ten men to sleep.
      ends:
      - For the children who get out, there is a convent two days off. The soldier’s loot [worth 2] has names engraved on it.
      - He is found hanged, whatever happens, unless the party takes him along.
    - titles: [The Crow’s Portion, Choosers of the Slain, Not Yet Cold]
      avoid: [sewer, wreck]
      shape: heist
      opening: After the battle, three crow-women dragged the best of the wounded here, to ripen. Each has a black feather in his wound, and will die at dusk and serve them. One is the only heir whom both armies would accept. Without him the war goes on.
      hook: Two heralds, from opposite sides, wait under one white flag. The young duke was carried off the field alive, they say, by something with wings. There is a truce until dusk. Each offers you the same sum to fetch him.
      rule: The crow-women see only the living who are unhurt. Anyone who is bleeding and lies still is taken for their property, and carried to the larder.
      rulings:
      - They put a feather in the wound. Its bearer feels no pain, and cannot die until dusk.
      - Pulling out a feather brings all the harm at once, and they hear it.
      tick: whenever a feather is pulled
      solution:
      - The party watches the crow-women work, and gets in by stealth or as meat.
      - They find the duke among the dying, at <at deep>, and mend him enough to move.
      - They pull his feather, and run.
      showdown:
        begins: The feather comes out, and the duke screams. The sisters are there in one round, with their dead behind them.
        each-round: The litters advance one path. Each sister stoops at someone unhurt. The dead attack the bleeding.
        won: Get him through <at door>, with his wound bound. A sister turns aside for any fresh corpse or bright thing.
        lost: They take him back, and feather the fallen. Those feel very well, and have until dusk.
      pieces:
        crows:
          who: the crow-women
          at: hub
          look: Three tall women in black, with their knees bent backwards.
          text: They sort the wounded <spot>.
          wants: a good household
          manner: Kill the whole and healthy, as vermin. They will trade one man for a braver one. They squabble over anything that shines.
          threat: {rank: 4, number: 3}
          special: They go for the eyes [harm 2 dodge].
        duke:
          who: Duke Emeric
          at: deep
          look: A boy of sixteen, with a lance head in his side, smiling.
          text: He lies <spot>, in a row of twenty.
          wants: to stay where it does not hurt
          manner: Does not want to leave. He comes if told plainly what the war will cost. Unless he is stitched first, pulling the feather kills him.
          threat: {rank: 1}
        dead:
          who: last year’s chosen
          at: near
          look: Five knights with empty eye sockets, and feathers growing through their mail.
          text: They are posted <spot>.
          wants: orders
          manner: Challenge anyone who walks upright, and ignore those who crawl. They still answer to their old war cry.
          threat: {rank: 2, number: 5, armour: 2}
      uses:
      - A bucket of blood and some torn surcoats lie <spot>.
      - A jewelled helm [worth 3] hangs high up <spot>, in a nest of sword blades [harm 2 dodge].
      - A feathered warhorse [threat 3] stands <spot>, with its entrails out. It would carry two, until dusk.
      levers:
      - at: side
        text: A surgeon lies <spot>, feathered, with her case. She could stitch the duke so that he lives.
        snag: She has no legs, and must be dragged. It takes her a turn, and she wants her own feather pulled afterwards.
        rumour: They took a surgeon too, and put her at <where>.
      - at: far
        text: A torn banner lies <spot>, with a war cry on it. Shouted, it turns last year’s chosen against the sisters.
        snag: It is lining a nest, with three man-sized chicks [threat 2] in it.
        rumour: The old colours are at <where>, with the eggs.
      secrets:
      - at: side
        text: A dying squire lies <spot>. He is the real duke. They changed armour, and the boy with the lance in him is a groom.
        out: At the way out, the boy confesses that he is only the groom. The duke is past saving. The heralds have never seen either face.
        end: If the groom is passed off, there is peace, and the party knows a dangerous thing. If not, the war resumes.
        rumour: A squire at <where> keeps giving orders.
      steps:
      - text: The sisters go to turn their meat, and taste anyone new.
        move: {crows: deep}
      - text: Last year’s chosen patrol, stabbing each body to see whether it is ready [harm 2 endure].
        move: {dead: far}
      - text: The sisters begin on the eyes, at one end of the row. They call their knights to table.
        move: {dead: deep}
      - text: Dusk. Twenty men stand up, and the armies form their lines again.
        move: {duke: gone}
      gate:
        text: A thicket of spears, points outward, fills this way [harm 2 dodge].
        ways: Be flown over as meat, crawl beneath, or draw them out one by one.
      wandering:
      - A thousand common crows settle on whoever is unhurt [harm 1 dodge].
      - Two corpse-robbers [threat 2] are cutting rings from the living.
      - A feathered man walks by, run through, and asks the way home.
      errands:
      - goal: the sisters’ mirror
        lead: Something flashes within.
        text: A silver shield [worth 2] hangs <spot>, over a pit of bones [harm 2 dodge]. Thrown among the sisters, it keeps them fighting for three rounds.
      - goal: a white feather
        lead: White down drifts out.
        text: A fourth sister is caged <spot>, and pecks [threat 3]. Freed, she gives a white feather, which heals any one wound wholly.
      ends:
      - If a duke is brought out alive, both heralds pay [worth 3], and the armies go home for harvest.
      - If not, the sisters need a larger larder.
    - titles: [Twelve Who Ran, One in Five, The Provost’s Rope]
      avoid: [wreck]
      shape: two-factions
      opening: Twelve soldiers refused to burn a village, and ran. They are holed up here, with a provost’s troop outside. The provost will pardon eleven if they hand over their corporal. They have a hostage, the provost’s son, and some are ready to use him.
      hook: A provost marshal needs go-betweens. His last was shot. Carry his terms to the deserters in there, and bring out either their corporal or their positions. He does not mention his son. His clerk does, quietly, afterwards.
      rule: Both sides honour a white cloth. Nobody strikes its bearer, or anyone touching them, until that side has seen it abused.
      rulings:
      - Carrying a weapon, a prisoner or powder under it is abuse, if found out.
      - Once it is abused, that side shoots at white on sight.
      tick: whenever a shot is fired
      solution:
      - The party carries terms between the provost, at <at near>, and the deserters, at <at deep>.
      - On each trip they can smuggle, spy or lie, and each side’s hotheads try to use them.
      - They manage the exchange, at the middle of the place.
      showdown:
        begins: Both sides come out to trade. Harker, unless he has been dealt with, fires at the provost, and everyone draws.
        each-round: Each side shoots at the other, and at anyone armed. The boy and the corporal lie in the open, and one of them is hit.
        won: Stand between with a white cloth for two rounds, and produce the order or a body. Or help one side to win.
        lost: Both fall back with their dead. The provost sends for fire, and there is one step left to get anybody out.
      pieces:
        provost:
          who: Provost Kell’s troop
          at: near
          look: Eight troopers, and a grey officer who has not slept.
          text: They wait <spot>, with a rope ready.
          wants: an example
          manner: Kell must bring back one body with a corporal’s stripes. He does not much care whose. He would break the law for his son, if nobody saw.
          threat: {rank: 2, number: 8, armour: 2}
        men:
          who: Corporal Anders’s men
          at: deep
          look: Nine ragged soldiers, and a cadet tied to a post.
          text: They take turns on lookout <spot>.
          wants: to go home
          manner: Anders would give himself up, but his men will not let him. They trust anyone who brings food.
          threat: {rank: 2, number: 9, armour: 1}
        harker:
          who: Harker’s three
          at: far
          look: Three men with blackened faces, and the last of the powder.
          text: They are laying a fuse <spot>.
          wants: to take some with them
          manner: Believe in no pardon. They ask the party to carry a parcel to the provost, and attack if it is opened.
          threat: {rank: 3, number: 3}
          special: Their bomb kills [harm 3 dodge].
      uses:
      - A bedsheet lies <nook>, large enough for six to hold.
      - A sack of army biscuit lies <spot>, in full view of a marksman [harm 2 dodge].
      - The regiment’s pay [worth 3] is buried <spot>, under one of Harker’s mines [harm 3 dodge].
      levers:
      - at: side
        text: A dead deserter lies <spot>, of Anders’s build. In the corporal’s coat, he would satisfy the provost’s report.
        snag: His brother [threat 2] is guarding him. The troopers know Anders’s face, so that must be spoiled.
        rumour: One of them died of his wounds, at <where>.
      - at: hub
        text: The written order to burn the village lies <nook>. It is unlawful, and would clear all twelve at a trial.
        snag: Kell’s lieutenant [threat 3] signed it, and will kill to get it back.
        rumour: Anders kept the order, and hid it at <where>.
      secrets:
      - at: side
        text: A burned doll lies <nook>, in Anders’s pack. They did not refuse. They burned the village, and ran afterwards, from shame.
        out: When terms are agreed, the cadet says what he has heard them cry in their sleep. They did it. A woman from that village has come to see them hang.
        end: If they go free, she follows them, and kills three. If they hang, so should those who gave the order.
        rumour: The corporal will not let anyone touch his pack, at <where>.
      steps:
      - text: The troop moves up, and shoots at anything without a white cloth.
        move: {provost: hub}
      - text: Harker goes to the hostage, and cuts off an ear to send.
        move: {harker: deep}
      - text: Kell attacks. Harker fires his mines under every path [harm 2 dodge].
        move: {provost: deep}
      - text: The boy is killed in the rush. Kell hangs all who are left.
        move: {men: gone, harker: gone}
      gate:
        text: A barricade closes this way, with a nervous sentry and a swivel gun [harm 3 dodge].
        ways: Show white, call him by name, or draw his fire with a hat.
      wandering:
      - A trooper [threat 2] has crept in alone, for the bounty.
      - A young deserter [threat 1] begs to be taken out under the cloth.
      - A stray volley comes down the path [harm 2 dodge].
      errands:
      - goal: a way over the border
        lead: A smuggler’s mark is cut at the way in.
        text: A guide hides <spot>, behind mantraps [harm 2 dodge]. For a price [worth 2], she takes twelve men out unseen.
      - goal: the chaplain
        lead: A stole is tied at the way in.
        text: The chaplain lies <spot>, held by two of the lieutenant’s men [threat 2]. Both sides trust him. Beside him, the cloth can never be doubted.
      ends:
      - If the boy lives, Kell pays from his own purse [worth 3], and resigns.
      - If Anders hangs, eleven men go home, and none can say why he did not stop it.
