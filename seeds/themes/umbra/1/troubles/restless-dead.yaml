troubles:
  restless-dead:
    about: Undead who have not finished with the living.
    signs:
    - Grave earth has been tracked <spot>, by bare feet.
    - A jaw cloth lies <spot>, still knotted.
    - Two coins lie <nook>, dropped from someone’s eyes.
    - A line of salt <spot> has been scuffed through.
    - Frost lies <spot>, in the shape of a sleeper.
    - A coffin nail is pushed out, point first, <nook>.
    - Grave mould lies <spot>, where something rested.
    - A wreath lies <spot>, torn apart from beneath.
    - Fingernails are scattered <nook>, long and yellow.
    - A name is scratched <spot>, by a stiff hand.
    - A bowl of funeral ale stands <nook>, drained.
    - Flies hang <spot>, over nothing.
    - A shroud pin lies <nook>, bent straight.
    - A dog has died <spot>, with its hackles up.
    - A candle burns blue <spot>, without melting.
    spread:
    - The dead passed through here on their way, and not all of them left.
    - People fled here when the graves opened, and barred the way behind them.
    - Those who were refused the churchyard were brought here instead.
    - A gravedigger came here to hide what he had seen.
    - Mourners used to leave food here, to keep the dead from coming home for it.
    - Nothing that dies here has ever lain quite still.
    plots:
    - titles: [The Unshriven, What the Sin-Eater Carried, Bread and Salt]
      avoid: [wreck]
      shape: escort
      opening: Old Gethin ate the sins of a whole parish’s dead, and is dying with them inside him. The dead have risen to take them back. He must be carried to the one priest who will hear him, who does penance here.
      hook: A girl stops you, beside a litter that she cannot lift. Her grandfather is the sin-eater, and no villager will touch him. He is dying, the churchyard is emptying, and there is a priest in there. She has eleven silver pennies.
      rule: Whoever eats bread from Gethin’s hand takes on a sin, and the dead attack them instead of him.
      rulings:
      - The dead divide their attacks evenly among the eaters.
      - A beast or an enemy can be fed it.
      - An eater keeps the sin until absolved. Gethin always has more to confess.
      tick: whenever one of the dead lays a hand on Gethin
      solution:
      - The party takes up Gethin, at <at door>, and eats, to get him past the dead.
      - They face the churchwardens, drink from the bowl, and hear the dead woman.
      - They guard his confession, at <at deep>, and then guard the priest.
      showdown:
        begins: When Gethin is laid before the priest, at <at deep>, he begins to confess. The dead close in.
        each-round: The dead attack the eaters, or Gethin if none is standing. Each sin that he speaks wrings the nearest listener [harm 1 resist].
        won: Keep Gethin alive until he has finished, which takes five rounds. Then the dead lie down.
        lost: The dead open Gethin, and he dies unshriven. They follow any eater for life.
        after: Six villagers [threat 2] come to burn the priest, who now knows everything. Hold <at deep> until three fall. Each eater knows one family’s sin, and can shame one villager into leaving.
      pieces:
        gethin:
          who: Gethin
          at: door
          look: A wasted old man, on a litter that sags as if under stone.
          text: He lies <spot>, clutching a loaf.
          wants: to die clean
          manner: Explains the bread, and is ashamed to offer it. It takes two to carry him.
        dead:
          who: the parish dead
          at: near
          look: Six people in grave clothes, with salt on their breasts.
          text: They stand <spot>, turning their heads slowly.
          wants: their sins back
          manner: Walk, and never run. Cut down, they rise when the party moves on.
          threat: {rank: 2, number: 6}
          special: Their grip stops the breath [harm 2 endure].
        men:
          who: the churchwardens
          at: hub
          look: Four grim men with torches and a bundle of furze.
          text: They wait <spot>.
          wants: their families’ secrets kept
          manner: Fear what Gethin will confess, and attack his bearers. They stand aside if the party swears silence, and later rouse the village.
          threat: {rank: 2, number: 4}
        priest:
          who: Father Osk
          at: deep
          look: A blind priest, chained by the ankle.
          text: He kneels <spot>.
          wants: to be left to his penance
          manner: Will not leave. He once refused a dying woman, who waits at <at far>, and shame makes him slow to absolve.
      uses:
      - A bag of salt lies <nook>. It would bar one path to the dead.
      - A starving dog [threat 2] is tied <spot>. Fed from Gethin’s hand and loosed, it leads two of the dead away.
      - A drowned murderer [threat 4] sits <spot>, on his grave goods [worth 3]. He attacks anyone who carries a sin.
      levers:
      - at: side
        text: Gethin’s wooden bowl lies <nook>. If someone drinks from it, his confession takes one round less.
        snag: The drinker grows too heavy to run, until absolved.
        rumour: Gethin’s bowl was thrown away at <where>.
      - at: far
        text: A dead woman sits <spot>. If she sends Osk her forgiveness, the confession is two rounds shorter.
        snag: She attacks [threat 3] until someone kneels, and hears her confess that she let her father starve.
        rumour: Someone whom the priest turned away is waiting at <where>.
      secrets:
      - at: side
        text: Gethin’s tally stick lies <nook>. One notch is for a child smothered by its mother, who is alive, and raises the girl who hired the party.
        out: Near the priest, Gethin whispers that one sin would hang the woman who raises his granddaughter. Shall he speak it, or will one of the party swallow it for life?
        when: before
        end: If it is spoken, she hangs. Whoever swallows it is followed by a dead infant.
        rumour: The old man hid a notched stick at <where>.
      steps:
      - text: The dead come to Gethin, and follow him from now on.
        move: {dead: gethin}
      - text: The churchwardens fire the party’s path [harm 2 dodge], and go to the priest. If Gethin is unguarded, the dead drag him to <at hub>.
        move: {men: deep, gethin: hub, dead: hub}
      - text: Two more of the dead join the rest. If they have Gethin, they bear him to <at far>, and begin to open him.
        move: {gethin: far, dead: far}
      - text: Gethin dies. Each of the dead takes back its sin, and walks home to its family.
        move: {gethin: gone, dead: gone}
      gate:
        text: Three of the dead [threat 2] stand across this way, reaching.
        ways: Have an eater draw them off, pin them with poles, or cut them down.
      wandering:
      - A dead poisoner [threat 2] forces her cup on whoever carries a sin.
      - A warden’s son [threat 1] shoots at the litter from cover.
      - Carrion crows go for the eyes of whoever is last [harm 1 dodge].
      errands:
      - goal: the sin-eater before him
        lead: Crumbs lead in, green with age.
        text: Gethin’s old master sits <spot>, dead and swollen with sins [threat 4]. He has room for more. Asked by name, he takes half, and the confession needs only two rounds.
      - goal: a stoup of holy water
        lead: Wet handprints mark the way in.
        text: A stone stoup stands <spot>, among rotten coffin lids [harm 2 dodge]. Its water lays three of the dead for good.
      ends:
      - If Gethin is shriven, he weighs no more than a child. Under his litter are the fees that he never spent [worth 3].
      - If not, the dead do again what they did in life, until the village is empty.
    - titles: [The Shroud-Chewer, First to Die, Her Own Kin]
      avoid: [gaol, lead-mine, sewer, sunken-temple, wizards-tower, wreck]
      shape: hunter
      opening: Marit Aske was buried here too soon, and woke. Now she chews her shroud, and as each thread goes, one of her family sickens. They came to dig her up, and she got out. She cannot be killed.
      hook: A farmer comes down the track with a sick boy on his back. Five of his family have died since they buried his sister. The rest went in there with spades, and he can hear her chewing. He offers the farm’s best horse.
      rule: Marit is blind and hunts by sound, but hears nothing while she chews fresh cloth.
      rulings:
      - Whispers are safe. Speech, running or a fight brings her.
      - A thrown thing draws her off for one round.
      - Given cloth, she chews while the party leaves, or for one round of a fight. The giver sickens [harm 1 endure].
      tick: whenever the party fights or shouts
      solution:
      - The party creeps past Marit, at <at hub>, and finds her family.
      - They show Ingrid the coffin lid, cut the thread, and choose their ground.
      - They lure Marit and stop her mouth, then dig up a living boy.
      showdown:
        begins: When the party makes a noise on purpose, in a place that it has made ready, Marit comes. The five follow her.
        each-round: Marit bites the loudest person. Two of the five attack anyone who is keeping quiet.
        won: Wedge a stone between her teeth, with one hit, and she lies down. She opens them to bite, so somebody must be bait.
        lost: She bites off the hand that held the stone. Then she goes back to her shroud, and chews faster.
        after: The farmer’s boy has fainted, and five neighbours [threat 1] have buried him alive, for fear. His knocking leads to <at near>. Digging takes three rounds, and he has air for six. They attack the diggers.
      pieces:
        marit:
          who: Marit
          at: hub
          look: A young woman with torn fingernails, and linen trailing from her mouth.
          text: She crouches <spot>, listening.
          wants: those who buried her
          manner: Bites whoever is loud, and then goes back to her shroud. She still knows her mother’s voice.
          threat: {rank: 5}
          special: Her bite does not close [harm 3 endure].
        kin:
          who: the Askes
          at: deep
          look: Four grey-faced people, with their hands over their mouths.
          text: They lie <spot>, shaking with fever.
          wants: to live until morning
          manner: Whisper that a stone in the mouth would lay her. The mother, Ingrid, swears that Marit was dead.
          threat: {rank: 1, number: 4}
        dead:
          who: the five taken
          at: far
          look: Five thin corpses, wound in one linen thread.
          text: They sit in a row <spot>.
          wants: their kin in the grave
          manner: Are her dead kin. They attack the living on sight, and moan to call Marit.
          threat: {rank: 2, number: 5}
      uses:
      - A bolt of sacking lies <nook>. Marit will chew it once, and nobody sickens.
      - A corpse bell lies <spot>. Thrown, it draws Marit off for two rounds.
      - Marit’s dowry chest [worth 3] stands <spot>. Its hinges are loud enough to bring her.
      levers:
      - at: far
        text: A thread of the shroud is pegged <spot>, and runs to each of the five. If it is cut, they lie down for good.
        snag: The five sit round it, and any fight brings her.
        rumour: A long thread leads to <where>.
      - at: side
        text: Marit’s coffin lid lies <spot>, clawed on the inside. Shown it, Ingrid will beg pardon, and Marit will open her mouth without biting.
        snag: It takes two to carry, and scrapes on every path unless it is padded.
        rumour: They hid the lid at <where>, face down.
      secrets:
      - at: side
        text: A midwife’s confession is hidden <nook>. Marit was with child, unmarried, and her brother heard her knocking. He told the bearers to keep walking.
        out: Ingrid says that her son, who hired the party, heard Marit knocking and walked on. He is all that his boy has. Does the party denounce him, or keep silent?
        when: after
        end: If he is denounced, he hangs, and the boy goes to the parish. If not, he inherits the farm.
        rumour: The midwife left something at <where>.
      steps:
      - text: Marit hears one of the Askes cough, and kills him. The rest crawl to <at side>.
        move: {marit: deep, kin: side}
      - text: The five go to <at near>, and seize the first that they see.
        move: {dead: near}
      - text: Marit finds the Askes again, with one yard of shroud left.
        move: {marit: kin}
      - text: She swallows the last thread. Her family is dead, and the neighbours begin to cough.
        move: {kin: gone, marit: gone}
      gate:
        text: Dry bones cover this way. One step would bring her.
        ways: Cross while she chews, lay cloaks over them, or make a louder noise elsewhere.
      wandering:
      - A grave dog [threat 2] follows the party, and will bark unless fed.
      - A thread of the shroud drifts down, and clings to a face [harm 1 endure].
      - A fevered cousin [threat 1] stumbles up, crying aloud. Marit comes unless he is hushed.
      errands:
      - goal: her child
        lead: A thin crying comes from within.
        text: A living newborn lies <spot>, guarded by a she-wolf [threat 3]. Marit bore it in the grave. She will not bite whoever holds it.
      - goal: the rest of the shroud
        lead: A strip of linen is caught at the way in.
        text: Half of the shroud hangs <spot>, and strangles whoever pulls it [harm 2 dodge]. Once it is burned, the five lie down.
      ends:
      - If she is laid, the fever breaks by dawn, and the horse [worth 3] is the party’s.
      - If not, the parish buries its dead face down ever after.
    - titles: [The Watch Is Not Relieved, Hold Until Morning, The Last Order]
      avoid: [farmstead, gaol, priory, sewer, wizards-tower, wreck]
      shape: two-factions
      opening: Sixty years ago a company died here holding down a risen barrow-king, and their ghosts hold him still. Sergeant Hale wants relief. Captain Dorn has begun pressing the living instead, and will kill three shepherd boys tonight, to swear them in.
      hook: Three shepherd boys followed a drum into the dusk, and their mothers have heard it every night since. They have sold their rings to pay you. As you come near the place, a voice asks who goes there.
      rule: The dead soldiers obey whoever present wears the highest badge of rank, living or not.
      rulings:
      - The order is corporal, sergeant, captain, colonel.
      - They will fight, carry or stand aside. No order makes them leave while the king stirs.
      - The king obeys nobody.
      tick: whenever a dead soldier is destroyed
      solution:
      - Hale, at <at near>, asks for mutiny. Dorn, at <at hub>, asks for recruits.
      - The party wins the colonel’s sash, and raises the standard.
      - They lead the company against the king, then answer for the colonel.
      showdown:
        begins: When the party brings Hale to <at deep>, he has the pikes lifted. The king stands up, and Dorn comes to put down the mutiny.
        each-round: The king strikes two people. Dorn attacks a third, but changes sides if he is outranked.
        won: Destroy the king in open battle. The watch is then over, and the boys are free.
        lost: The pikes pin the king again, but Hale is destroyed. Dorn kills the eldest boy, to fill the gap.
        after: Free of all badges, the company wants its colonel tried for desertion, at <at hub>. It seizes the party’s leader in his place. Beat its champion [threat 4], or fetch the true colonel’s bones from <at far>.
      pieces:
        sergeant:
          who: Sergeant Hale
          at: near
          look: A soldier so faded that the light comes through him.
          text: He leans on his pike <spot>.
          wants: to be dismissed
          manner: Explains the badges, and gives the party a corporal’s. He will mutiny, if they swear to kill the king.
          threat: {rank: 2}
        captain:
          who: Captain Dorn
          at: hub
          look: An upright ghost with no jaw, drilling three living boys.
          text: He writes his orders in frost <spot>.
          wants: the line held
          manner: Would trade the boys for three of the party, and arrests mutineers. He counts the boys as soldiers, so they cannot leave while the king stirs.
          threat: {rank: 3, armour: 2}
          special: Four pikemen [threat 2] attend him.
        king:
          who: the barrow-king
          at: deep
          look: A long shape in green bronze, under a hedge of ghostly pikes.
          text: He lies <spot>, pushing upward.
          wants: to rise and rule
          manner: Offers gold [worth 4] to have the pikes lifted, and keeps no promise. No blow can reach him through them.
          threat: {rank: 4, armour: 2}
          special: His sword withers the arm that parries it [harm 2 endure].
      uses:
      - A sergeant’s chain lies <spot>, on bones among caltrops [harm 2 dodge].
      - A dead gunner stands <spot>, with a loaded gun [harm 3 dodge]. He fires on anyone without a badge.
      - The company’s pay chest [worth 3] lies <spot>, with a sentry [threat 2] who yields it to any officer.
      levers:
      - at: far
        text: The colonel’s sash lies <nook>, among his bones. He died deserting his men. Its wearer outranks Dorn.
        snag: The colonel’s ghost [threat 3] fights to keep it, and orders any soldier present to help.
        rumour: The colonel was last seen making for <where>.
      - at: side
        text: The company’s standard lies <spot>. If it is raised over the king, the soldiers take heart, and tear off his armour.
        snag: Three of the king’s thralls [threat 2] guard it.
        rumour: The colours fell at <where>.
      secrets:
      - at: far
        text: A dispatch lies <nook>. The relief was never sent. The three boys’ village was paid to carry the message, and kept the money.
        out: One boy confesses that his village was paid to send for relief, and kept the money. Then Hale asks why nobody came. Does the party tell him, or lie?
        when: before
        end: Told the truth, the dead blight that village as they pass. Told a lie, Hale never quite fades.
        rumour: A messenger’s bag was buried at <where>.
      steps:
      - text: Dorn takes his pikemen to <at near> for recruits, and seizes the party if he can.
        move: {captain: near}
      - text: Hale throws down his pike, and walks to <at door>. The king gets one arm free, and the ground heaves [harm 1 dodge].
        move: {sergeant: door}
      - text: Dorn marches the boys to the king, and draws his sword.
        move: {captain: deep}
      - text: Dorn kills the boys, and their ghosts take up pikes. The line will hold for another ten years.
      gate:
        text: A picket of the dead [threat 2] crosses pikes here.
        ways: Show a badge, march through in step, or run between them [harm 2 dodge].
      wandering:
      - A dead drummer beats the advance. The living must save, or march to Dorn [harm 0 resist].
      - One of the king’s thralls [threat 2] has slipped the line.
      - A volley fired sixty years ago comes down the path [harm 2 dodge].
      errands:
      - goal: the muster roll
        lead: A torn page is pinned at the way in.
        text: The roll lies <spot>, with the clerk’s ghost [threat 2] bent over it. A name struck out cannot be sworn. The boys are already entered.
      - goal: the king’s name
        lead: Older carvings begin here.
        text: A stone stands <spot>, in air that stops the heart [harm 2 endure]. It bears the king’s name. The first time that he hears it, he loses a round.
      ends:
      - If the king is ended, the company marches off at dawn. The mothers pay what their rings fetched [worth 2].
      - If the watch goes on, somebody must bring it three more in ten years.
