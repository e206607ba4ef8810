troubles:
  exile:
    about: Royalty without a country.
    signs:
    - A folding throne stands <spot>, one leg propped on a constitution.
    - Pawn tickets are hidden <nook>, for an orb, a sceptre and some forks.
    - A tray of homeland earth lies <spot>, watered daily by some homesick courtier.
    - Banknotes with a face on them are stowed <nook>, cut up for spills.
    - An admiral sits <spot>, peeling turnips with his dress sword.
    - A clock kept <nook> tells the time in a capital since renamed.
    - Trunks are stacked <spot>, packed for a return expected any day.
    - Somebody has darned an ermine with rabbit, and put it away <nook>.
    - A bronze head lies <spot>, with the rope still round its neck.
    - The keys to a demolished palace are kept oiled <nook>.
    - A spy sits <spot>, so long on watch that he gets birthday presents.
    - Medals cut from jam lids wait <nook>, in lieu of wages.
    - One peacock trails about <spot>, down to its last feather.
    - A royal banner is pitched <spot>, and doubles as a washing line.
    - Letters home are bundled <nook>, all returned, marked NO SUCH COUNTRY.
    - The official taster lies <spot>, quite well, but wishing there were more.
    spread:
    - The fleeing court spent a night here, and lightened its luggage without telling <foe>.
    - For one week this place was an embassy, where anyone afraid of <foe> could deposit valuables and claim a biscuit.
    - Servants who followed the crown abroad used to sing the old songs here, and have carved their opinions of <want> on things.
    - Foreign spies rented this place for watching <want>, and were careless about what they bought on expenses and where they left it.
    - The crown jewels went in here on the way to <want>, and were noticeably fewer coming out.
    - This place looks a little like home, so the exiles have renamed every part of it, and buried things that <foe> would recognise.
    wandering:
    - A duchess sells matches, and corrects the way you refuse them.
    - An elderly assassin asks directions, having been on the way for years.
    - The last of the palace band marches past, looking for his drum.
    - A girl born in exile describes the homeland, mostly from a biscuit tin.
    plots:
    - titles: [The Country Follows, Her Mountains Are Coming, Wedded to the Land]
      avoid: [catacombs, glacier, hollow-tree, mint, mountain-pass, saltmine, sea-caves, skerries]
      shape: two-factions
      opening: Queen Tamsyn was married to her country before it deposed her. She has fled here, and the land is crawling after her, mountains first, over every village between. President Ilunga wants her to divorce it or die. Her last knights want her left in peace, whatever it costs.
      hook: There is a mountain behind you that was not there at breakfast. It has eaten the inn, and your horses. A muddy man in a sash explains that it is his republic, that it is following its wife, and that if she does not divorce it tonight, the next town goes under.
      rule: The ground shields anyone who carries a keepsake of Tamsyn’s, and trips anyone who speaks ill of her.
      rulings:
      - A keepsake is anything that she has worn. It stops one blow or fall, then sinks into the ground.
      - Tripping costs a round, even if the insult was a trick or a quotation.
      tick: whenever Tamsyn is hurt or weeps
      solution:
      - The party hears Ilunga’s case at <at door>, and the knights’ at <at hub>.
      - Tamsyn, at <at deep>, names her terms. They find the nest and the archbishop.
      - They negotiate a divorce, and see off a foothill.
      showdown:
        begins: When the party calls a parley, both sides meet at <at deep>. The first mountain looms.
        each-round: At each refused offer, a boulder rolls at the speaker [harm 2 dodge]. A knight strikes anyone who says “divorce”.
        won: Get Tamsyn to divorce the land. She agrees once somebody else will marry it, or she has seen the nest. In return, Ilunga lifts her exile.
        lost: At the third refusal, a rifleman kills Tamsyn. The knights avenge her on everyone.
        after: One small foothill [threat 4] will not accept it, and carries Tamsyn off to <at far>. It drops her only to chase a keepsake, or whoever insults her. Lead it out by <at door>, after the mountains.
      pieces:
        ilunga:
          who: Ilunga and his riflemen
          at: door
          look: Five mud-caked soldiers, and a man in a presidential sash.
          text: They are <spot>, being very polite about the queen.
          wants: the country to stand still
          manner: Offer a province [worth 4] for a divorce. They know where the archbishop is. Even as allies, they will shoot her if talks drag.
          threat: {rank: 2, number: 6}
        knights:
          who: the Queen’s knights
          at: hub
          look: Three old knights, each with a ribbon tied to one arm.
          text: They keep watch <spot>.
          wants: nobody to upset her
          manner: Pass those who kneel and praise her, and fight anyone who mentions divorce. They give one ribbon, a keepsake, for a good poem.
          threat: {rank: 3, number: 3, armour: 2}
        tamsyn:
          who: Queen Tamsyn
          at: deep
          look: A barefoot woman of sixty, with grass springing round her feet.
          text: She sits <spot>, with her back to the mountains.
          wants: somebody to love the land
          manner: Believes that the land enjoys the walk, and that nobody else would have it. Will not part with what she is wearing.
          threat: {rank: 3}
          special: Thorns spear whoever attacks her [harm 3 dodge].
      uses:
      - Tamsyn’s luggage lies burst <spot>. Two gloves and a comb are keepsakes.
      - A boulder snuffles <spot>, like a puppy. It fetches any keepsake that is thrown, flattening things [harm 2 dodge].
      - A republican pamphlet lies <nook>. It insults the queen, so whoever reads it aloud falls flat.
      levers:
      - at: far
        text: A lark’s nest lies <nook>, every egg crushed by the land’s crawling. Shown it, Tamsyn sees that the land is suffering.
        snag: A crevasse opens under whoever lifts it [harm 3 dodge], for the land is ashamed.
        rumour: The land has been trying to hide something small at <where>.
      - at: side
        text: Her exiled archbishop sits <spot>. He can marry the land to anyone willing, which would satisfy Tamsyn.
        snag: The new spouse can never leave the country. Ilunga agrees if shamed before his men, and any knight if beaten.
        rumour: The priest who married them is at <where>, and still has the ring.
      secrets:
      - at: near
        text: A prospector’s contract lies <nook>. Ilunga has sold every peak for blasting, which is why the land ran.
        out: The land lingers, showing its quarry scars. Ilunga admits selling the peaks, to buy bread. Make him tear up the contract, or let the people eat?
        when: after
        end: If the contract stands, the land is quarried flat in ten years. If not, there is a hungry winter.
        rumour: A man with blasting powder dropped his papers at <where>.
      steps:
      - text: The first boulders roll through the party [harm 1 dodge]. The knights fall back to the queen.
        move: {knights: deep}
      - text: Ilunga’s patience ends. The riflemen advance, and arrest or shoot anyone in the way.
        move: {ilunga: hub}
      - text: The riflemen attack the knights. The ground bucks everywhere at each shot [harm 2 dodge].
        move: {ilunga: deep}
      - text: The mountains arrive, and lie down where this place was, and the town beyond it.
      gate:
        text: A wall of briars has sprung up here, and strikes at whoever approaches [harm 2 dodge].
        ways: Show a keepsake, recite a poem to the queen, or burn through.
      wandering:
      - A homesick river comes through, waist deep, looking for her [harm 1 endure].
      - Two of the country’s bears [threat 3], carried here asleep, want an explanation.
      - An assassin [threat 2] with a crossbow asks the party to carry his message to the queen.
      errands:
      - goal: the marriage contract
        lead: A royal archivist ran in here, hugging a slab.
        text: The contract, carved on slate, lies <spot> under a jealous landslide [harm 3 dodge]. It allows either party a holiday. Shown it, the land will wait where it is for a year.
      - goal: the queen’s wedding veil
        lead: A thread of white lace leads in.
        text: The veil hangs <spot>, and a stone ram [threat 3 armour 2] stands guard. It is a keepsake that is never used up. The land would follow it home, if somebody walked ahead for forty days.
      ends:
      - If the marriage ends, the land goes home, slowly, looking back. Ilunga’s province turns out to be mostly scree.
      - If Tamsyn dies, the country stops where it is, and nothing grows on it again.
    - titles: [The King Is Nearly Ten, No Birthday This Year, The Long Regency]
      avoid: [bathhouse, caravanserai, mint]
      scale: place
      shape: heist
      opening: The Regent rules until King Boleslav turns ten. Since they fled here she has cancelled seventy birthdays, and he has not aged. Tonight she abolishes the date altogether, and no child born on it will ever grow up. Her power ends if she once acknowledges his birthday, or if he blows out ten candles.
      hook: A toy kite lands at your feet, covered in beautiful, weary handwriting. “I have been nine for seventy years. Tonight she strikes my birthday from the calendar. Bring me a cake with ten candles, and I will knight you all. Do not let the Nannies see it.”
      rule: Whoever holds a lit birthday candle may make one person or thing any age, until the candle goes out.
      rulings:
      - Foes get a save [harm 0 resist]. Hitting the holder puts the candle out.
      - Babies and ancients cannot fight. Ancient iron crumbles.
      - It does nothing to Boleslav or the Regent.
      tick: if the Nannies raise the alarm
      solution:
      - The party finds the candles at <at near>, and passes the Nannies at <at hub>, as children if need be.
      - They fetch the cake from <at side>, or steal the parcel from the headsman at <at far>.
      - They smuggle a birthday into a lesson, and face the guest with the axe.
      showdown:
        begins: The party visits the king’s lesson at <at deep>, on some pretext. The Regent looks up from her calendar, and the Nannies look in.
        each-round: She asks why they came, or what something that they carry is for. A poor answer gets the speaker dosed by a Nanny. The third exposes them.
        won: Trick her into a birthday. Either Boleslav blows out ten candles on anything edible, or she says “Happy birthday”.
        lost: She strikes out the king’s birthday, and the ringleader’s too. Both are nine years old for good. Lessons resume.
        after: The headsman, or his ghost, comes with the warrant. The party may fight him as champions, on ground of their choosing. He retires if beaten, or parted from his axe.
      pieces:
        boleslav:
          who: King Boleslav
          at: deep
          look: A small boy with an old man’s eyes.
          text: He sits <spot>, doing the same sums as ever.
          wants: one afternoon of being tall
          manner: Cannot leave the circle that is chalked round him. He knows about the candles, cake and parcel.
        regent:
          who: the Regent
          at: deep
          look: A straight-backed woman with a red pencil and a lit candle.
          text: She is amending a calendar, close beside him.
          wants: no birthday, ever
          manner: Courteous until she sees a gift. No argument moves her, but she cannot resist correcting anyone who misreads her writing.
          special: Her candle makes one foe a baby [harm 0 resist]. If put out, it relights next round.
          threat: {rank: 3}
        nannies:
          who: the Nannies
          at: hub
          look: Four vast women in steel-boned aprons.
          text: They sit <spot>, knitting chain mail.
          wants: no excitement
          manner: Confiscate anything festive, and beat whoever brought it. They cannot refuse to comfort a crying child.
          threat: {rank: 3, number: 4, armour: 1}
          special: Their medicine is nearly poison [harm 2 endure].
        headsman:
          who: the headsman
          at: far
          look: A grey giant, asleep on an axe.
          text: He dozes <spot>, using a wrapped parcel as a pillow.
          wants: to finish, and retire
          manner: Has waited seventy years to behead the king at ten, and says so. Attacks whoever wakes him.
          threat: {rank: 4, armour: 1}
      things:
      - at: near
        text: A big box of birthday candles is hidden <nook>.
        rumour: The king’s last friend hid something stripy at <where>.
      uses:
      - A tortoise dozes <spot>. At a thousand, it is the size of a wagon, and good cover.
      - A crocodile’s egg lies <nook>, a present never given. At thirty it is a terror [threat 4], and nobody’s friend.
      - A rusted mantrap lies <spot>. Told that it is new, it works [harm 2 dodge].
      levers:
      - at: side
        text: A cake stands <spot>, seventy years stale. It looks so like a footstool that the Regent would ask nothing about it.
        snag: It needs two bearers. The smell brings a Nanny.
        rumour: The royal baker died at <where>, still waiting to be told when.
      - at: far
        text: The parcel’s label says Happy Tenth Birthday, in the Regent’s own bad writing. If she reads it aloud, that counts.
        snag: The headsman wakes unless given another pillow.
        rumour: She did buy him a present, once. It is still at <where>.
      secrets:
      - at: hub
        text: A copy of the revolution’s warrant lies <nook>. The king dies on turning ten. The Regent is his mother, and has been saving his life.
        out: The Regent weeps that she is his mother, and that a warrant kills him at ten. She would write her own name there. He forbids it. Whose name stands?
        when: after
        end: Whoever the warrant names is an outlaw for life. Boleslav grows an inch by Sunday.
        rumour: There is a paper at <where> that the Regent cannot bear to keep near her.
      steps:
      - text: The Nannies make their rounds, confiscating cake and thrashing its owners.
        move: {nannies: side}
      - text: The headsman wakes, smelling candles, leaves the parcel, and goes to wait at <at hub>.
        move: {headsman: hub}
      - text: The Nannies return to the Regent, and search everybody on the way. She sharpens her pencil.
        move: {nannies: deep}
      - text: The date is struck out. Boleslav is nine for ever, and so, in time, are four thousand other children.
      gate:
        text: A turnstile of scythes admits only those under four feet tall [harm 3 dodge].
        ways: Become a child, crawl very flat, or age the blades to rust.
      wandering:
      - Three toddlers [threat 2], lately a rescue party, attack the knees, and swear dreadfully.
      - A rocking horse [threat 3 armour 1] patrols, and tramples anyone who is out of bed.
      - The royal tutor [threat 1] sets a sum, and screams for the Nannies if it is wrong.
      errands:
      - goal: the king’s pardon
        lead: A messenger went in here sixty years ago, and was told to wait.
        text: The messenger, now four, plays <spot> with a sabre [threat 2]. The paper in his satchel pardons the king, and would send the headsman home. He wants a sweet for it.
      - goal: seventy cancelled birthdays
        lead: Faint singing comes from beyond it, always cut short.
        text: The birthdays are corked in a jar <nook>, guarded by a swarm of party wasps [threat 2]. Whoever is under it when it breaks ages seventy years [harm 3 endure].
      ends:
      - If the birthday is held, the Regent is only somebody’s mother. Boleslav knights the party, and gives them his orb [worth 3].
      - If the date is abolished, Boleslav thanks them for trying, and goes back to his sums.
    - titles: [Long Live Somebody Else, The Unwilling Restoration, Happy at Last]
      avoid: [abbey]
      shape: escort
      opening: A deposed emperor has lived here for years as Plain Zhao, <worker>, and is good at it. His most loyal marshal, Ragnvi, has come to restore him by force, which will start a war. The usurper’s assassins have followed her. Zhao wants to slip away, or to find her another emperor.
      hook: A letter is pressed into your hand by a person who smells of onions. “My friend Zhao is hiding in there from two lots of visitors. One lot want to crown him, and one to kill him. Get him out, and you can have that gold thing he cracks nuts with.”
      rule: When someone in imperial yellow gives an order, everyone but the party kneels for a round.
      rulings:
      - Nobody obeys the order itself.
      - Each garment works once, and fades.
      tick: if anyone shouts Zhao’s name
      solution:
      - The party meets Ragnvi at <at hub>, three very ordinary people, and Zhao at <at deep>.
      - They collect yellow, and find Ragnvi another emperor.
      - They run Zhao out through the needles, and meet a false friend.
      showdown:
        begins: When Zhao leaves <at deep>, his posture gives him away. The assassins slip ahead, and Ragnvi gives chase.
        each-round: "One assassin stabs at Zhao, or whoever shields him: first as a beggar, then from overhead, then shamming dead. If the party stops, Ragnvi catches up."
        won: Get Zhao out by <at door>, alive and unenthroned.
        lost: If Ragnvi catches him, she locks him in the throne, where a needle kills him. She marches off to start the war.
        after: The friend who smells of onions brings Zhao a pie. She is the fourth assassin [threat 3], and needed him pointed out. He turns blue. She runs for <at deep> with the antidote, strewing needles [harm 2 dodge]. Catch her.
      pieces:
        zhao:
          who: Plain Zhao
          at: deep
          look: A contented, grubby man, with very good posture.
          text: He is hiding <spot>, and mending something while he waits.
          wants: to be left to his work
          manner: Follows the party, and gives each an old yellow sock, explaining its use. Knows where the crown and the heir are.
          threat: {rank: 1}
        ragnvi:
          who: Marshal Ragnvi
          at: hub
          look: A scarred woman with a throne strapped to her back.
          text: She kneels <spot>, oiling its locks.
          wants: an emperor, on the throne
          manner: Lets the party search, meaning to seize Zhao as he leaves. She is a stickler for the law of succession.
          threat: {rank: 4, armour: 2}
          special: Anyone thrown onto the throne is locked in [harm 0 dodge].
        assassins:
          who: the assassins
          at: side
          look: Three people so ordinary that the eye slides off them.
          text: They are <spot>, pretending to have lunch.
          wants: one imperial head
          manner: Have never seen Zhao, so tail the party. They stab anyone who blocks them, and believe nobody who points him out.
          threat: {rank: 3, number: 3}
          special: Their needles are poisoned [harm 3 endure].
      uses:
      - A yellow dressing gown hangs <spot>, in use as a duster. It is imperial.
      - A yellow sash lies <nook>, round a sleeping viper [threat 2].
      - A tub of turmeric stands <spot>, with enough left to dye two shirts yellow.
      levers:
      - at: far
        text: The crown [worth 4] lies <nook>, full of onions. The assassins go for whoever wears it, and overlook Zhao.
        snag: Two of the old palace’s stone lions [threat 3] guard it.
        rumour: Zhao keeps his onions at <where>, in something with points on.
      - at: near
        text: Sitting <spot> is <animal>, which Zhao has legally adopted. Presented with it, Ragnvi enthrones it, and gives up the chase.
        snag: It bolts from everyone but Zhao, who must be brought to it.
        rumour: Zhao made a will last spring, and the heir lives at <where>.
      secrets:
      - at: door
        text: A refugee kneels <spot> with a petition. The usurper is killing thousands, and only Zhao’s name could raise an army.
        out: A refugee reads Zhao a list of the usurper’s burned towns. His name could raise an army, which would burn as many. He asks the party. Lend it, or vanish?
        when: after
        end: If Zhao lends his name, the war lasts three years, and is won. If not, the usurper lives to be ninety.
        rumour: Somebody has walked six hundred miles to <where>, with a petition.
      steps:
      - text: Ragnvi begins a search, overturning everything. The assassins take her place, and watch who passes.
        move: {ragnvi: far, assassins: hub}
      - text: The assassins try their needles on the best dressed of the party, then slip back.
      - text: Ragnvi loses patience, seizes Zhao, and locks him in the throne. The assassins go to wait by the way out.
        move: {ragnvi: zhao, assassins: door}
      - text: Zhao is carried out in state, and stabbed in state. The war is fought over his memory.
        move: {zhao: gone, ragnvi: gone}
      gate:
        text: Six of Ragnvi’s veterans [threat 2 armour 1] hold this way, and fight anyone without her leave to pass.
        ways: Give an order in yellow, claim to bring the emperor’s dinner, or challenge their sergeant.
      wandering:
      - The imperial taster [threat 1] insists on trying the party’s rations, and screams that they are poisoned.
      - A war elephant [threat 4], brought for the procession, picks up anyone in yellow.
      - A dart meant for somebody grander comes out of nowhere [harm 2 dodge].
      errands:
      - goal: the emperor’s old double
        lead: A man who looks just like Zhao went in, much better dressed.
        text: The double waits <spot>, with four creditors [threat 2] sitting on him. He has always wanted the job. Ragnvi would be fooled, so long as he does not speak.
      - goal: the deed of abdication
        lead: A trail of sealing wax leads in.
        text: The deed lies <nook>, in a box that sprays boiling ink [harm 2 dodge]. It lacks only two witnesses. Once it is signed, the assassins have no contract, and go home.
      ends:
      - If Zhao gets away, he gives the party the imperial seal [worth 3], and a bag of walnuts.
      - If Ragnvi leaves with any other emperor, that court in exile is surprisingly popular.
