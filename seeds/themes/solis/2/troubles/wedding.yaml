troubles:
  wedding:
    about: A wedding that someone may not survive.
    signs:
    - One tier of the cake has been set down <spot> and forgotten.
    - The seating plan, hidden <nook>, has been redrawn until the paper tore.
    - A bridesmaid of five sits <spot>, eating the petals one by one.
    - Dancing shoes have been abandoned <nook>, with a curse on their maker.
    - Ants carry rice away in procession <spot>, better organised than the guests.
    - 'Wedding presents are piled <spot>: fourteen toast racks and a crossbow.'
    - The bouquet is hidden <nook>. Touch it, and the next stranger proposes.
    - A goat from the dowry stands <spot>, working through its own garland.
    - Spare invitations lie <nook>, each admitting the bearer and one other.
    - An embroidered canopy leans <spot>, waiting for four people of equal height.
    - Stored <nook> is wine, sealed on the day the bride was born.
    - The band sits <spot>, refusing to play until someone feeds them.
    - A veil is folded <nook>, darned by five generations and lately cried into.
    - Doves mutter in a hamper <spot>, and will burst out at any cheer.
    - Someone’s ring waits <nook>, with an earlier name filed off the inside.
    - Two aunts sit <spot>, pricing everything, and will trade scandal for a cushion.
    spread:
    - The wedding procession came through by mistake, looking for <want>, and shed presents at every awkward corner.
    - Guests who could not face <foe> slipped away here with several bottles, and mislaid the presents that they had brought.
    - This place was meant for the wedding feast, until the trouble with <foe>. Part of the dowry went astray in the move.
    - Ribbons mark the way from here to <want>, tied by somebody who was meant to bring something and evidently forgot.
    - The two families first met here, before <foe> became a difficulty, and both hid things before the bargaining began.
    - On the eve of the wedding <want> came here alone to think, and went back with emptier pockets.
    wandering:
    - A guest, hopelessly drunk, asks whose side you are on and rolls his sleeves.
    - The priest hurries by, practising two names and getting both wrong.
    - Cooks bearing a whole roast ox demand directions, quickly, because it is hot.
    - A seamstress with a mouthful of pins starts taking in your clothes.
    plots:
    - titles: [Best of Three Falls, Getting Past Grandmother, The Bride’s Champion]
      avoid: [abbey, catacombs, glacier, library, mint]
      shape: heist
      opening: At the wedding here, the groom must carry the bride off past her family, who traditionally fall over. This bride’s grandmother has never lost a bout, and will not start now. The groom’s arm is already broken. If the bride is not out by the lucky hour, the match is void.
      hook: A bridegroom with his arm in a sling offers you twelve horses. Custom lets him send friends to steal the bride, and he has run out of friends. No blades, he says. And do not let the little old lady get a grip.
      rule: By custom, anyone whose back touches the ground is out, and must lie there until the next step. Everyone here honours this.
      rulings:
      - Tripping, tricking and slipping all count. So does lying down for a rest.
      - If anyone draws a blade, the whole family draws theirs.
      tick: whenever one of the party is put out
      solution:
      - The party mingles, learns the holds, and floors the seven brothers by low cunning.
      - They sound out the bride, at <at deep>, and prepare a slippery road to the horse.
      - They pick her up and run.
      showdown:
        begins: As the bride leaves the ground, Grandmother stands up. Any brothers who are not out join her.
        each-round: Two carriers cross one path. Grandmother catches up, and throws whoever is hindmost. The brothers try to trip the carriers [harm 1 dodge].
        won: Reach <at door> with one carrier still up. Tapping Grandmother’s knee, or the poem, floors her for good.
        lost: The bride is put back. Those who were out get up at the next step, and are allowed one more try.
      pieces:
        gran:
          who: Grandmother Oyuun
          at: deep
          look: A tiny old woman, chalking hands like tree roots.
          text: She squats <spot>, in front of the bride.
          wants: a worthy opponent
          manner: Takes challengers one or two at a time, and cannot be tripped by ordinary means. She chases anyone who has the bride.
          threat: {rank: 4}
          special: Her throw breaks collarbones [harm 2 endure].
        bride:
          who: Saran the bride
          at: deep
          look: A tall girl under forty pounds of silver headdress.
          text: She sits <spot>, looking bored.
          wants: to be asked
          manner: May not walk, and takes two to carry. She helps if anyone asks her what she wants, and otherwise hooks her feet round things.
          threat: {rank: 2}
        bros:
          who: the seven brothers
          at: hub
          look: Seven oiled young men in very small jackets.
          text: They limber up <spot>.
          wants: to look good
          manner: Rush the party together. They are vain, and will take any dare, including limbo.
          threat: {rank: 2, number: 7}
        groom:
          who: Batbayar the groom
          at: door
          look: A nice young man, in several bandages.
          text: He waits <spot>, with a horse.
          wants: Saran
          manner: Explains the custom. He noticed that Grandmother favours one leg.
      uses:
      - A tub of mutton fat stands <spot>. It would grease a floor, or a person.
      - A long carpet lies <spot>, with one end loose. A sharp pull floors everyone on it.
      - The dowry [worth 3] is guarded <spot> by a camel [threat 3], which knows nothing of custom.
      levers:
      - at: side
        text: A bonesetter’s casebook lies <nook>. It shows where to tap Grandmother’s left knee, to fold her like a stool.
        snag: The tapper must be in her grip at the time, and be thrown once first.
        rumour: The bonesetter has set up at <where>, and knows everybody’s joints.
      - at: far
        text: An old herdsman dithers <spot>, fifty years late with a poem. While he recites it, one finger would topple her.
        snag: He loses his voice near her, and needs drink or a prompter. The brothers throw him out on sight.
        rumour: An old man at <where> keeps clearing his throat.
      secrets:
      - at: near
        text: A rival chief’s scout lurks <spot>. Only Grandmother’s unbeaten name keeps sixty raiders off the family’s pastures.
        out: Before the last bout, Grandmother mutters that a rival’s scout is watching. If she is seen to fall, raiders will come. She cannot simply let them win.
        end: If she falls in public, the raiders come in autumn, and the family sends for whoever beat her.
        rumour: One guest at <where> is on nobody’s list.
      steps:
      - text: The brothers go hunting for the groom’s friends, and pile on the first that they find [harm 1 endure].
        move: {bros: side}
      - text: Grandmother moves the bride to a new hiding place, under one arm.
        move: {gran: far, bride: far}
      - text: Grandmother gets bored, and comes to find the party. The brothers go to sit on the groom.
        move: {gran: hub, bros: groom}
      - text: The lucky hour passes. Custom forbids the pair to meet again.
        move: {groom: gone}
      gate:
        text: Four aunts [threat 2] hold this way, arms linked, and demand a toll of compliments and money.
        ways: Pay, get them dancing until they drop, or crawl through their legs, face down.
      wandering:
      - A drunken uncle [threat 3] wants a bout, and has forgotten about blades.
      - A loose horse bolts down the path [harm 2 dodge].
      - A small cousin kneels quietly behind somebody, while another one pushes.
      errands:
      - goal: the bride’s double
        lead: A second red veil is snagged at the way in.
        text: A spare headdress [worth 2] lies <spot>, guarded by a hunting eagle [threat 3]. Anyone wearing it passes for the bride, and Grandmother will chase the wrong one.
      - goal: the man who drew
        lead: An old champion’s belt hangs at the way in.
        text: A hermit [threat 4] lives <spot>, who once held Oyuun to a draw. He teaches the hold to whoever lasts a minute with him. A draw satisfies everyone’s honour.
      ends:
      - If the bride is carried out, the party gets twelve horses [worth 3]. Grandmother would like a rematch.
      - If not, Saran steals the groom herself next spring, and needs some friends.
    - titles: [The Cold Bridegroom, Till Death and After, 'Red Silk, White Paper']
      avoid: [abbey, bathhouse, glacier, mint]
      shape: stop-the-foe
      opening: Dowager Kwan’s son died unmarried, so she has bought him a living bride. The wedding is here, tonight, and the couple will share one coffin. A red cord ties Shulan to the corpse, and only the Dowager or the groom can loose it. Paper servants keep the guests in order.
      hook: A girl’s shoe lands at your feet, with a note in it. “I am to be married tonight, to a dead man, and buried afterwards. My bride price is yours if you object.” It is wrapped in a wedding invitation, edged with black.
      rule: Any paper model that is burned here becomes the real thing, in ghostly form, until the next step. It serves whoever burned it.
      rulings:
      - A rough model takes a minute to fold. Ghostly things can touch both living and dead.
      - The paper servants become real soldiers [threat 3] if burned. Water ruins them.
      tick: whenever the party burns a model
      solution:
      - The party attends as guests, and steals paper from under the servants’ noses.
      - They fold and burn an arsenal, and learn what the groom really wanted.
      - They object.
      showdown:
        begins: At the objection, the Dowager points, and the groom hops forward, dragging Shulan. She burns her tiger.
        each-round: The groom strangles one person, and the tiger mauls another. The Dowager burns one more servant into a soldier, unless they are wet.
        won: Hold the groom still for two rounds, to be given his letter or shown the schoolmistress. He then unties the cord himself.
        lost: The party is tied up as grave goods, and buried with the couple. They have their paper, and one flame.
      pieces:
        kwan:
          who: Dowager Kwan
          at: hub
          look: A rigid old woman in white, with a fan and a taper.
          text: She receives guests <spot>.
          wants: her son not to be lonely
          manner: Is gracious to the invited, and points out others to her servants. She yields only to her son’s own wish, or a better match.
          threat: {rank: 2}
          special: She burns a paper tiger [threat 4] if attacked.
        groom:
          who: the groom
          at: deep
          look: A young corpse in wedding silk, with a red cord at his wrist.
          text: He is propped <spot>, beside the bride.
          wants: to be left in peace
          manner: Cannot speak. He strangles anyone who touches the cord, or at whom his mother points. Killed, he rises again at the next step.
          threat: {rank: 4}
          special: He hops, and cannot turn quickly.
        bride:
          who: Shulan
          at: deep
          look: A girl in red, gnawing at a cord.
          text: She kneels <spot>.
          wants: to be a spinster
          manner: Nursed the groom, and knows that he wrote a letter. The cord cannot be cut, and is ten feet long.
        paper:
          who: the paper servants
          at: near
          look: Eight flat, smiling footmen, rustling.
          text: They take coats <spot>.
          wants: good order
          manner: Seize anyone without an invitation or a gift. Their edges cut.
          threat: {rank: 1, number: 8}
      uses:
      - A stack of funeral paper lies <nook>, enough for five models.
      - Wedding gifts are piled <spot>, among them a paper horse, ladder and cannon. A brazier stands dangerously close.
      - A hungry ghost [threat 3] squats <spot>, on real silver [worth 3]. It would swap for a paper dinner.
      levers:
      - at: side
        text: The groom’s last letter lies <nook>. It begs that nobody be buried with him. His mother would obey it.
        snag: She calls it forged, unless he nods. Someone must burn it within his reach, so that he can hold it.
        rumour: A maid hid something at <where>, and was dismissed.
      - at: far
        text: The ghost of a schoolmistress sits <spot>, well born, lonely and fond of the groom. She would be a better match.
        snag: She will not come without a dress, a dowry and a carriage, all of paper. The servants attack her as a gatecrasher.
        rumour: Somebody has been sighing at <where> for sixty years.
      secrets:
      - at: side
        text: A medicine spoon is hidden <nook>. Shulan gave the groom the wrong dose, by mistake, and it killed him. The Dowager does not know.
        out: As the cord is loosed, Shulan whispers that she killed him, with the wrong spoon. The Dowager asks the party, on their honour, what she said.
        end: If the Dowager learns, she has Shulan tried. If they lie, the groom’s ghost knows, and seems grateful.
        rumour: The nurse threw something away at <where>.
      steps:
      - text: The servants sweep the place for gatecrashers, and set about the party with their edges.
        move: {paper: far}
      - text: The Dowager goes in to begin the vows.
        move: {kwan: groom}
      - text: The procession carries the coffin out, with both inside. The Dowager burns her servants into soldiers, who clear the way.
        move: {groom: hub, bride: hub, kwan: hub, paper: hub}
      - text: The lid is nailed down, and the earth goes on.
        move: {groom: gone, bride: gone}
      gate:
        text: Two painted door gods [threat 3] step out to bar this way. They are printed on paper.
        ways: Wet them, show the invitation, or burn them yourself and have them serve you.
      wandering:
      - A paper dog [threat 1] sniffs at the party, then runs for the nearest flame.
      - A dead ancestor [threat 3], come for the wedding, demands to know whose side they are on.
      - A string of firecrackers goes off underfoot [harm 1 dodge].
      errands:
      - goal: the matchmaker’s scissors
        lead: Snippets of red thread lead in.
        text: The matchmaker counts her fee [worth 2] <spot>, with two bullies [threat 2]. Her scissors are the only ones that cut red cord.
      - goal: the horoscope
        lead: A torn star chart lies at the way in.
        text: The astrologer is locked up <spot>, behind a paper dragon and a lit fuse [threat 4]. He found that this match would ruin the family, and will tell the Dowager so.
      ends:
      - If Shulan goes free, she hands over her bride price [worth 3], and never wears red again.
      - If she is buried, there is air for an hour, and the Dowager posts a guard for two.
    - titles: [A Few Short Words, The Uncle’s Speech, Pray Silence]
      scale: place
      avoid: [abbey, bathhouse, glacier, mint]
      shape: whodunnit
      opening: Two clans are ending a feud with a wedding here, and the peace cup has been poisoned. The groom’s father lies dying of it. Each clan blames the other. The poisoner is Father Anselm, the peacemaker, who has lived well off the feud for forty years, and carries the antidote.
      hook: A bride with a cake knife takes you aside. Her new father-in-law has been poisoned, two hundred armed guests are counting to ten, and you are the only people here who are nobody’s cousin. Find who did it, with three proofs, before the speeches.
      rule: Nobody here may refuse a toast. Everyone in earshot must stop, drink, and say one true thing about whoever is named.
      rulings:
      - The toaster needs a full cup, and drinks too. From the third toast on, it tells [harm 1 endure].
      - A toast stops a fight for as long as it takes. Each name works once.
      tick: after a false accusation
      solution:
      - The party proposes toasts to learn who handled the cup, and to keep the clans apart.
      - They find the cup at <at hub>, the ledger at <at deep> and the wolfsbane at <at far>.
      - They accuse Anselm before both clans, and get the antidote from him.
      showdown:
        begins: Dragan stands up to speak, and both clans reach under the tables. The party has the floor for as long as it can keep toasting.
        each-round: One toast lets one proof be shown. In any round without a toast, each clan attacks, and the sextons always do.
        won: Show three proofs, then toast Anselm, who must say something true about himself. Somebody must catch the flask as he drops it [harm 0 dodge].
        lost: The clans fight. Anselm slips off towards <at door> with the antidote, and the old man has one step to live.
      pieces:
        zorica:
          who: Zorica’s kin
          at: near
          look: Ten people in green, and a bride sharpening a cake knife.
          text: They mutter <spot>.
          wants: not to be blamed
          manner: Say that the old man poisoned himself out of spite. They saw the priest bless the cup, with his back turned.
          threat: {rank: 2, number: 10}
        dragan:
          who: Dragan’s kin
          at: hub
          look: Ten people in red, round a groaning old man.
          text: Uncle Dragan rehearses a terrible speech <spot>.
          wants: blood
          manner: Blame the bride, and duel anyone who defends her. They know that every truce has failed just after the priest arrived.
          threat: {rank: 2, number: 10, armour: 1}
          special: Dragan is a champion [threat 3].
        priest:
          who: Father Anselm
          at: side
          look: A plump, sorrowful priest, with a flask on a chain.
          text: He prays <spot>.
          wants: forty more years
          manner: Offers to help, and steers suspicion to Dragan. In toasts he says true, useless things. Cornered, he threatens to pour the antidote away.
          threat: {rank: 1}
          special: His ring holds one more dose [harm 3 endure].
        sextons:
          who: the sextons
          at: deep
          look: Two huge gravediggers in new boots.
          text: They are digging <spot>, forty graves in advance.
          wants: no snooping
          manner: Take the priest’s orders, and kill anyone with a proof. They are teetotal, but custom binds them too.
          threat: {rank: 3, number: 2}
      things:
      - at: hub
        text: The peace cup lies <nook>. Its rim is smeared with bitter holy oil. The wine itself is harmless.
        proof: yes
      - at: deep
        text: The priest’s ledger lies <nook>. It shows a fee for every funeral, and an order for forty coffins, dated last week.
        rumour: The gravediggers are very well prepared, at <where>.
        proof: yes
      - at: far
        text: Wolfsbane is drying <spot>, tied with a strip of altar cloth. Touching it numbs the heart [harm 2 endure].
        rumour: Somebody has been gardening at <where>, in gloves.
        proof: yes
      uses:
      - A cask of plum brandy stands <spot>, with a dozen cups.
      - A jug of cold tea lies <nook>. It looks just like brandy, and keeps a toaster sober.
      - The presents [worth 3] are heaped <spot>. Both clans have booby-trapped theirs [harm 2 dodge].
      levers:
      - at: door
        text: A list of sixty ancestors lies <nook>. Toasting them all would put both clans under the table until morning.
        snag: The toaster must last too. It does not cure the old man, whose death restarts everything.
        rumour: The family tree was left at <where>.
      secrets:
      - at: side
        text: A map lies <nook>, in cipher. Only Anselm knows where both clans’ missing dead are buried.
        out: Accused, Anselm says that he alone knows where their missing sons lie. He will tell, for a horse and a start. The mothers of both clans beg the party to agree.
        end: If he rides off, the dead come home, and he finds another feud. If he hangs, they never do.
        rumour: The priest keeps a map at <where>.
      steps:
      - text: Anselm goes to burn his wolfsbane. The smoke drifts over the party [harm 1 endure].
        move: {priest: far}
      - text: Dragan’s kin march on the bride’s. Knives are out, and only a toast will hold them.
        move: {dragan: zorica}
      - text: The sextons come for the party, and Anselm goes to give the old man his last rites.
        move: {sextons: hub, priest: hub}
      - text: The old man dies, and Dragan gives his speech. By its end there are twenty widows.
        move: {dragan: gone, zorica: gone}
      gate:
        text: Three cousins from each clan [threat 2] face off across this way, crossbows levelled.
        ways: Propose a toast and slip through, walk between with a baby, or get both to step back.
      wandering:
      - A duellist [threat 3] asks which clan the party favours. Both answers are wrong.
      - An altar boy brings each of the party a blessed wafer [harm 2 endure].
      - The band [threat 1] starts a sword dance, in a narrow place [harm 1 dodge].
      errands:
      - goal: the last peacemaker
        lead: A withered wedding wreath hangs at the way in.
        text: The bride from the last failed truce lives <spot>, mad, with wolves [threat 2]. She saw Anselm oil that cup too. Her word is a proof.
      - goal: the herb woman
        lead: Bunches of herbs hang at the way in.
        text: A herb woman is tied up <spot>, beside a rising fire [harm 2 dodge]. She sold Anselm the wolfsbane, and can brew the antidote herself.
      ends:
      - If Anselm is exposed, the clans unite at last, against the church. Each gives the party a silver cup [worth 3].
      - If the wrong person is blamed, Anselm preaches beautifully at all the funerals.
