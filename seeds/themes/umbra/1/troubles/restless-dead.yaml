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
    - Someone has been sitting <spot>, and left mould.
    - A wreath lies <spot>, torn apart from beneath.
    - Fingernails are scattered <nook>, long and yellow.
    - A name is scratched <spot>, by someone relearning letters.
    - A bowl of funeral ale stands <nook>, drained.
    - Flies hang <spot>, over nothing.
    - A shroud pin lies <nook>, bent straight.
    - A dog has died <spot>, with its hackles up.
    - A candle burns blue <spot>, without melting.
    spread:
    - The dead passed through here on their way, and some lost heart and stayed.
    - People fled here when the graves opened, and barred the way behind them.
    - Those who were refused the churchyard were brought here instead.
    - A gravedigger came here to hide what he had seen.
    - Mourners used to leave food here, so that it need not be fetched.
    - Nothing that dies here has ever lain quite still.
    plots:
    - titles: [The Unshriven, What the Sin-Eater Carried, Bread and Salt]
      avoid: [wreck]
      shape: escort
      opening: Old Gethin ate the sins of a whole parish’s dead, and is dying here with all of them inside him. If he dies unforgiven, they go back to their owners, who are already rising to fetch them. He must be carried to the one priest who will hear him.
      hook: A girl stops you at a crossroads, with a barrow she cannot push. Her grandfather is the sin-eater, and no villager will touch him. He is in there, dying, and the churchyard is emptying. She has eleven silver pennies.
      rule: Whoever eats bread from Gethin’s hand takes one sin. The dead go for whoever carries a sin, and ignore everyone else.
      rulings:
      - Each sin taken lightens him, and draws one of the dead away from him.
      - A sin is shed by confessing it aloud to the priest.
      tick: whenever one of the dead lays a hand on Gethin
      solution:
      - The party finds Gethin at <at far>, and takes up his litter.
      - They share out his sins to split the dead, and carry him past the villagers, who want him burned.
      - They hold the dead off while he confesses to the priest, at <at deep>.
      showdown:
        begins: Gethin begins his confession. The dead who are left close in from every path.
        each-round: Two of the dead attack each person who carries a sin. Any that are unopposed drag Gethin five feet from the priest.
        won: He needs five rounds within the priest’s reach, less one for each sin that others have taken. Then the dead lie down.
        lost: Gethin dies. The dead take back their sins, and walk towards the village. They can be stopped only at <at door>.
      pieces:
        gethin:
          who: Gethin
          at: far
          look: A wasted old man, so heavy that his litter has bent.
          text: He lies <spot>, clutching a loaf.
          wants: to die clean
          manner: Explains the bread, and is ashamed to offer it. It takes three to carry him, or two once a sin is shared.
        dead:
          who: the parish dead
          at: near
          look: Eight people in grave clothes, with crumbs on their chests.
          text: They stand <spot>, turning their heads slowly.
          wants: their sins back
          manner: Walk, and never run. Cut down, they rise at the next step. They will not cross salt.
          threat: {rank: 2, number: 8}
          special: Their grip stops the breath [harm 2 endure].
        men:
          who: the churchwardens
          at: hub
          look: Four solid men with torches and a bundle of furze.
          text: They wait <spot>.
          wants: their families’ secrets kept
          manner: Fear what Gethin will confess, and attack his bearers. Each stands aside if the party swears silence, or takes his father’s sin.
          threat: {rank: 2, number: 4}
        priest:
          who: Father Osk
          at: deep
          look: A blind priest, chained by the ankle.
          text: He kneels <spot>.
          wants: to be left to his penance
          manner: Chained himself here, and has no key. He hears anyone.
      uses:
      - A bag of salt lies <nook>. It would bar one path until the next step.
      - A starving dog [threat 2] is tied <spot>. Fed from Gethin’s hand and loosed, it leads two of the dead away.
      - A drowned murderer [threat 4] sits <spot>, on his grave goods [worth 3]. He stirs only for a bearer of sin.
      levers:
      - at: side
        text: A sin-eater’s wooden bowl lies <nook>. Whoever drinks from it takes half of Gethin’s load at once.
        snag: All of the dead turn on that person, and their legs grow too heavy for running.
        rumour: Gethin’s bowl was thrown away at <where>, with tongs.
      - at: near
        text: A file lies <nook>. With it the priest could be freed, and brought to Gethin.
        snag: Filing takes a whole step. The priest must be persuaded that his own penance is over.
        rumour: The priest threw something from him, towards <where>.
      secrets:
      - at: side
        text: Gethin’s tally stick lies <nook>. One notch is for a child smothered by its mother, who is alive, and raises the girl who hired the party.
        out: Gethin’s last sin names a living woman, who smothered her baby. She is all that his granddaughter has. He asks whether to say it aloud, before the wardens.
        end: If it is spoken, she hangs. If one of the party swallows it instead, a dead infant follows them.
        rumour: The old man hid a notched stick at <where>.
      steps:
      - text: The dead find Gethin’s trail, and follow it.
        move: {dead: gethin}
      - text: The churchwardens set fire to the path behind the party [harm 2 dodge], and go to guard the priest.
        move: {men: deep}
      - text: Six more of the dead arrive. Gethin can no longer speak above a whisper.
      - text: Gethin dies. Each of the dead takes back its sin, and goes home to commit it again.
        move: {gethin: gone, dead: gone}
      gate:
        text: Three of the dead [threat 2] are wedged in this way, reaching.
        ways: Pass with no sin on you, draw them off with one, or pin them with poles.
      wandering:
      - A dead poisoner [threat 2] offers a cup to whoever carries her sin.
      - A warden’s son [threat 1] shoots at the litter from cover.
      - Crows come down on anyone with bread [harm 1 dodge].
      errands:
      - goal: the sin-eater before him
        lead: Crumbs lead in, green with age.
        text: Gethin’s old master sits <spot>, dead and swollen with sins [threat 4]. He has room for more. Asked by name, he takes all but the last.
      - goal: a stoup of holy water
        lead: Wet handprints mark the way in.
        text: A stone stoup stands <spot>, beyond a floor of rotten coffin lids [harm 2 dodge]. Its water lays four of the dead for good.
      ends:
      - If Gethin is shriven, he weighs no more than a child. Under his litter are the fees that he never spent [worth 3].
      - If not, the village has its wife-beaters and poisoners back, and they cannot be hanged twice.
    - titles: [The Shroud-Chewer, First to Die, Her Own Kin]
      avoid: [gaol, lead-mine, sewer, sunken-temple, wizards-tower, wreck]
      shape: hunter
      opening: Marit Aske was buried too soon, and woke. Now she chews her shroud, and as each thread goes, one of her family sickens. They came here to dig her up, and she got out. She cannot be killed while any of the shroud is uneaten.
      hook: A farmer comes down the track with a sick boy on his back. Five of his family have died since they buried his sister. The rest went in there with spades, and he can hear her chewing. He offers the farm’s best horse.
      rule: Marit is blind, and hunts by sound. While she is chewing she hears nothing. She chews any cloth that is put in her hands.
      rulings:
      - A cloak lasts her a minute. Its owner sickens meanwhile [harm 1 endure].
      - The sound of her chewing carries one path, so silence means that she is listening.
      tick: whenever the party fights or shouts
      solution:
      - The party moves when Marit chews, and freezes when she stops.
      - They find her family at <at deep>, and learn how she was buried.
      - They lure her to them, and stop her mouth.
      showdown:
        begins: Marit drops her shroud, and stands listening. She goes for the first person to make a sound.
        each-round: She bites the noisiest person. Whoever holds her must save or be thrown [harm 2 endure]. Cloth put in her hands buys one round.
        won: Two people must hold her for two rounds, while a third puts the stone between her teeth. Or her mother must speak to her for three.
        lost: She drags one victim off to <at far>, alive, and starts on their clothes. The next step is too late.
      pieces:
        marit:
          who: Marit
          at: hub
          look: A young woman with torn fingernails, and linen trailing from her mouth.
          text: She crouches <spot>, chewing.
          wants: those who buried her
          manner: Kills kin first, and then whoever is loud. She still knows her mother’s voice.
          threat: {rank: 5}
          special: Her bite does not close [harm 3 endure].
        kin:
          who: the Askes
          at: deep
          look: Four grey-faced people, with their hands over their mouths.
          text: They lie <spot>, shaking with fever.
          wants: to live until morning
          manner: Speak by signs. One coughs at the worst times. The mother, Ingrid, will not say why they buried Marit so quickly.
          threat: {rank: 1, number: 4}
        dead:
          who: the five taken
          at: far
          look: Five thin corpses, unravelling at the edges.
          text: They sit in a row <spot>.
          wants: company
          manner: Can see, and point at the living, and moan to call her. They attack anyone who touches the shroud.
          threat: {rank: 2, number: 5}
      uses:
      - A bolt of sacking lies <nook>. It belongs to nobody, and would keep her chewing for five minutes.
      - A sheep bell lies <spot>, among dry bones that crack underfoot.
      - Marit’s dowry chest [worth 3] stands <spot>. Its hinges scream.
      levers:
      - at: far
        text: A smooth river stone lies <spot>, with a cross cut in it. Set between her teeth, it lays her for good.
        snag: The five are guarding it. It takes bare fingers, and she may have them [harm 2 dodge].
        rumour: The gravedigger brought a stone, and dropped it at <where>.
      - at: side
        text: Marit’s coffin lid lies <spot>, clawed on the inside. Shown it, Ingrid will agree to go and beg her pardon.
        snag: Ingrid is too weak to walk, and Marit kills her when she has finished.
        rumour: They hid the lid at <where>, face down.
      secrets:
      - at: side
        text: A midwife’s cloth is hidden <nook>. Marit was with child, unmarried, and her brother heard her knocking. He told the bearers to keep walking.
        out: As Marit is held, she says her brother’s name, and “He heard me”. She would lie down willingly, if she had him. He is the man who hired the party.
        end: If she is given her brother, the others recover. If she is forced down, they do too, and he prospers.
        rumour: One of the bearers has been weeping at <where>.
      steps:
      - text: Marit hears a cough, and goes to it. The Askes crawl away, leaving one behind.
        move: {marit: deep, kin: side}
      - text: The five spread out to look for the living, and seize the first that they see.
        move: {dead: near}
      - text: Marit has one yard of shroud left. She finds the Askes again.
        move: {marit: kin}
      - text: She swallows the last thread. Her family is dead, and the neighbours begin to cough.
        move: {kin: gone, marit: gone}
      gate:
        text: Thousands of snail shells carpet this way. One step would bring her.
        ways: Cross while she chews, lay cloaks over them, or make a louder noise elsewhere.
      wandering:
      - A grave dog [threat 2] follows the party, and will bark unless fed.
      - A thread of the shroud drifts down, and clings to a face [harm 1 endure].
      - A dying cousin [threat 1] runs past, screaming. She is behind him.
      errands:
      - goal: her child
        lead: A thin crying comes from within.
        text: A living newborn lies <spot>, guarded by a she-wolf [threat 3]. Marit bore it in the grave. If she hears it safe in someone’s arms, she lies down.
      - goal: the rest of the shroud
        lead: A strip of linen is caught at the way in.
        text: Half of the shroud hangs <spot>, over a deep shaft [harm 2 dodge]. Once it is burned, she can be killed [threat 4].
      ends:
      - If she is laid, the fever breaks by dawn, and the horse [worth 3] is the party’s.
      - If not, the parish takes to burying its dead face down.
    - titles: [The Watch Is Not Relieved, Hold Until Morning, The Last Order]
      avoid: [farmstead, gaol, priory, sewer, wizards-tower, wreck]
      shape: two-factions
      opening: Sixty years ago a company died here holding back a barrow-king, and their ghosts hold him still. Their sergeant is worn to nothing, and wants relief. The captain will not give it, and has begun pressing the living into the ranks. Three shepherds are due to be sworn tonight.
      hook: Three shepherd boys followed a drum into the dusk, and their mothers have heard it every night since. They have sold their rings to pay you. As you come near the place, a voice asks who goes there.
      rule: The dead soldiers obey whoever wears a higher badge of rank, living or not. A badge chills its wearer [harm 1 endure] at each step.
      rulings:
      - The captain outranks every badge but the colonel’s.
      - No order makes them leave while the barrow-king stirs.
      tick: whenever a dead soldier is destroyed
      solution:
      - The sergeant, at <at near>, asks for mutiny. The captain, at <at hub>, asks for recruits.
      - The party collects badges, and takes command of whom it can.
      - They go down to the barrow-king, at <at deep>, to end the watch or to renew it.
      showdown:
        begins: Once the chain of command breaks, the barrow-king stands up. Whichever soldiers the party has won form a line.
        each-round: The king strikes two people. Soldiers under orders take one of those blows. Any who are against the party attack it.
        won: Destroy him, with the soldiers’ help, or pin him for two rounds and drive the standard through him.
        lost: The line gives, and falls back to <at hub>. The captain swears in the boys on the spot, unless three others step forward.
      pieces:
        sergeant:
          who: Sergeant Hale’s squad
          at: near
          look: Four soldiers so faded that only their belts are clear.
          text: They lean on their pikes <spot>.
          wants: to be dismissed
          manner: Explain the badges, and give the party a corporal’s. They will fight the captain, if led by someone who outranks him.
          threat: {rank: 2, number: 4}
        captain:
          who: Captain Dorn
          at: hub
          look: An upright ghost with no jaw, drilling three living boys.
          text: He writes his orders in frost <spot>.
          wants: the line held
          manner: Swearing in means death. He frees a boy for each volunteer. He would attack the king, if shown a way to win.
          threat: {rank: 3, armour: 2}
          special: Six pikemen [threat 2] obey him.
        king:
          who: the barrow-king
          at: deep
          look: A long shape in green bronze, under a hedge of ghostly pikes.
          text: He lies <spot>, pushing upward.
          wants: the open air
          manner: Offers gold [worth 4] to anyone who calls off the pikes. He keeps no promise.
          threat: {rank: 4, armour: 2}
          special: His sword withers the arm that parries it [harm 2 endure].
      uses:
      - A lieutenant’s gorget lies <spot>, on bones at the bottom of a staked pit [harm 2 dodge].
      - A dead gunner stands <spot> by a loaded gun [harm 3 dodge]. He fires on anyone without a badge.
      - The company’s pay chest [worth 3] lies <spot>, under a sentry [threat 2] who yields it to any officer.
      levers:
      - at: far
        text: The colonel’s sash lies <nook>, on the bones of a man who was running away. It outranks the captain.
        snag: The colonel’s ghost [threat 3] fights to keep it. Its wearer must save or flee the king [harm 0 resist].
        rumour: The colonel was last seen making for <where>.
      - at: side
        text: The company’s standard lies <spot>, its staff shod with cold iron. Driven through the king, it would hold him without any guard.
        snag: The king’s dead hounds [threat 2] are lying on it. Whoever raises it is his first target.
        rumour: The colours fell at <where>.
      secrets:
      - at: far
        text: A dispatch lies <nook>. The relief was never sent. The three boys’ village was paid to carry the message, and kept the money.
        out: Before the last fight, the sergeant asks why nobody came. If he learns that the boys’ village sold them, he may not hold the line for it.
        end: Told the truth, the dead march on the village when they are free. Told a lie, they go in peace.
        rumour: A messenger’s bag was buried at <where>.
      steps:
      - text: The captain’s pikemen go out for more recruits, and take the party if they can.
        move: {captain: near}
      - text: The sergeant’s squad throws down its pikes and walks off. The king gets one arm free, and the ground heaves [harm 1 dodge].
        move: {sergeant: door}
      - text: The captain marches the boys down to the king, and draws his sword to swear them.
        move: {captain: deep}
      - text: The boys are sworn. The line will hold for another ten years.
      gate:
        text: A picket of the dead [threat 2] crosses pikes here.
        ways: Show a badge, give the old watchword, or run between them [harm 2 dodge].
      wandering:
      - A dead drummer beats the advance. The living must save or fall in behind him [harm 0 resist].
      - One of the king’s thralls [threat 3] has slipped the line.
      - A volley fired sixty years ago comes down the path [harm 2 dodge].
      errands:
      - goal: the muster roll
        lead: A torn page is pinned at the way in.
        text: The roll lies <spot>, with the clerk’s ghost [threat 2] bent over it. A name struck out cannot be sworn. The boys are already entered.
      - goal: the king’s name
        lead: Older carvings begin here.
        text: A stone stands <spot>, in air that stops the heart [harm 2 endure]. It bears the king’s name. Each time that is shouted, he loses a round, twice at most.
      ends:
      - If the king is ended, the company marches off at dawn. The mothers’ money [worth 2] is paid in small coin.
      - If the watch goes on, somebody must bring it three more in ten years.
