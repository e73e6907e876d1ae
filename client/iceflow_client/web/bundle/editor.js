import{$b as $e,A as V,C as Re,Ga as Z,Ha as Ke,K as Y,L as je,La as We,Ma as He,O as F,Oa as Ue,P as de,Pa as he,Q as Ne,R as Q,T as Fe,Tb as et,U as ce,d as l,db as Ge,e as T,ea as ze,eb as Je,f as S,g as N,ga as X,gb as Ve,i as q,j as H,ja as fe,jb as Ye,ka as qe,kb as Qe,la as pe,lb as Xe,m as Ae,ma as Le,na as De,oa as D,pa as P,r as U,s as L,t as ue,ta as Pe,v as a,x as M,xa as me,y as Ie,zb as Ze}from"./page.js?{edition}";var tt={"editor.title":"Board editor","editor.welcome":"Paint the board in your own box, or invent a strait. You can play it at once, and this browser keeps your work.","editor.blank":"A blank board","editor.open":"Open a file","editor.surprise":"Surprise me","editor.seed":"Its number, if you have one","editor.copy":"Or start from one of these","editor.surprised":"This is surprise number {seed}.","editor.another":"Another surprise","editor.unopened":"{file} cannot be opened as a board.","editor.unreadable":"This device could not read {file}.","editor.opened":"{file} has {count} faults. Whatever could not be read has been left out or filled in.","editor.opened.one":"{file} has a fault. Whatever could not be read has been left out or filled in.","editor.new":"New","editor.new.title":"Start another board","editor.new.safe":"Undo brings back the board that you are working on.","editor.undo":"Undo","editor.redo":"Redo","editor.name":"Name","editor.tab":"Part of the board","editor.tab.map":"Map","editor.tab.floes":"Floes","editor.tab.cards":"Cards","editor.tab.faulty":"has a fault","editor.tool":"What to paint","editor.tool.current":"Current","editor.tool.fork":"Fork","editor.tool.source":"Source","editor.tool.island":"Island","editor.tool.camp":"Camp","editor.tool.station":"Station","editor.tool.erase":"Erase","editor.hint.current":"Choose a direction and its arrows, then tap a column of the sea to make all of it flow that way.","editor.hint.fork":"Tap a hex to add the chosen arrows to it. If it has just those arrows that way, they come off.","editor.hint.source":"Tap the hex of a column where its new floes come in.","editor.hint.island":"Tap the sea to raise an island, and tap it again to sink it. You can name it below the map.","editor.hint.camp":"Tap the left shore to pitch a camp, where explorers finish. Tap again to take it away.","editor.hint.station":"Tap the right shore to build a station, where explorers start. Tap again to take it away.","editor.hint.erase":"Tap a fork, an island, a camp or a station to take it away.","editor.hint.floes":"Tap a floe's side to make it jagged, and again to make it smooth. Floes turn in play, so it does not matter which side is up.","editor.hint.cards":"A card is drawn with each new floe. Its items go on that floe, or on an island.","editor.side":"Direction","editor.arrows":"Arrows","editor.map.keys":"The map. The arrow keys move, Enter paints, and N goes to the next fault.","editor.columns":"Columns","editor.rows":"Rows","editor.island":"Island {hex}","editor.fewer":"{label}: one fewer","editor.more":"{label}: one more","editor.floes.count":"Floes in all","editor.setup":"Set out at the start","editor.jagged":"Jagged on the {side} side","editor.cards.count":"Cards in all","editor.stock.rope":"Ropes in the box","editor.stock.fish":"Fish in the box","editor.stock.bear":"Bears in the box","editor.item.rope":"Ropes","editor.item.fish":"Fish","editor.item.bear":"Bears","editor.card.place":"Where its items go","editor.card.floe":"On the floe","editor.card.island":"On island {hex}","editor.state":"The check, and what to do with the board","editor.checking":"Checking the board…","editor.faults":"There are {count} things to mend before it can be played.","editor.faults.one":"There is one thing to mend before it can be played.","editor.sound.2":"It is ready for 2 players. More stations would make room for more.","editor.sound.3":"It is ready for 2 or 3 players. One more station would make room for 4.","editor.sound.4":"It is ready for 2 to 4 players.","editor.play":"Play a bot","editor.gather":"Play friends","editor.try":"Try it","editor.save":"Save file","editor.trying":"Two bots are playing a few games on it. That takes longer on a large board…","editor.between_sentences":" ","editor.kept":"Kept on this server","editor.kept.why":"A kept board is offered at every table, and is in the server's copies.","editor.kept.as":"This board is kept, and is offered as “{title}”.","editor.keep":"Keep it on this server","editor.keep.both":"Keep it beside its namesake","editor.replace":"Replace “{title}”","editor.replace.sure":"Replace “{title}” with this board? Its games keep the old one.","editor.remove":"Take off","editor.remove.sure":"Take “{title}” off this server? Its games keep it.","trial.all":"Two bots played {count} games, and each ended in a win. They took from {least} to {most} rounds, usually about {median}.","trial.some":"Two bots played {games} games, and {count} of them ended in a win.","trial.won":"Rounds until a win: {rounds}.","trial.drawn":"Rounds until a draw: {rounds}.","trial.stopped":"Rounds played when the time for a game ran out: {rounds}.","trial.short":"That is a quick game. A wider sea or more jagged floes would make it longer.","trial.good":"That is a good length for a game.","trial.long":"That is a long game. A narrower sea or more floes at the start would make it shorter.","trial.stuck":"The crossing may be too hard. Try a narrower sea, more floes, or more ropes and fish on the cards.","fault.line":"{subject}: {problem}","fault.detail":"{subject} ({item})","fault.of.name":"Name","fault.of.columns":"Columns","fault.of.rows":"Rows","fault.of.camps":"Camps","fault.of.stations":"Stations","fault.of.islands":"Islands","fault.of.lanes":"Currents","fault.of.forks":"Forks","fault.of.floes":"Floes","fault.of.cards":"Cards","fault.of.stock":"Ropes, fish and bears in the box","fault.of.setup_floes":"Floes set out at the start","fault.in.islands":"Island {entry}","fault.in.lanes":"Column {entry}","fault.in.forks":"Hex {entry}","fault.in.floes":"Floe {entry}","fault.in.cards":"Card {entry}","fault.in.stock":"{entry} in the box","fault.missing":"the file leaves out something that is needed here.","fault.be_object":"the file has {value} where it needs an object, in { }.","fault.be_list":"the file has {value} where it needs a list, in [ ].","fault.be_number":"{value} must be a whole number from {least} to {most}.","fault.be_number.floes":"there are {value}, and there must be from {least} to {most}.","fault.be_number.cards":"there are {value}, and there must be from {least} to {most}.","fault.be_text":"its name must be text of at most {most} characters, with no control character.","fault.be_text.name":"give the board a name of {least} to {most} ordinary characters.","fault.be_letters":"{value} must be {least} to {most} letters in order from A, as in ABCDE.","fault.be_given_once":"{value} is given twice.","fault.be_numbered":"{value} must be a number from 1 to {most}.","fault.be_on_shore":"{value} is not on their shore, which runs from {first} to {last}.","fault.be_between_shores":"{value} is not between the shores, from {first} to {last}.","fault.be_sea":"{value} is not in the sea.","fault.be_sea_column":"{value} is not one of the sea's columns, from {first} to {last}.","fault.be_in_lane":"its source is at {value}, and must be in the sea of column {column}.","fault.be_side":"{value} is not one of the sides, which are {sides}.","fault.be_item":"{value} is not rope, fish or bear.","fault.be_island":"there is no island at {value}.","fault.have_lane":"it has no source and no arrows.","fault.have_places":"there must be at least {least}.","fault.have_sides":"it needs arrows in {least} to {most} directions.","fault.have_no_bear":"an island's card cannot have a bear.","fault.have_floe_card":"at least one must go on the new floe, and not on an island.","fault.fit_setup":"{value} must be from 0 to {most}, since there are {floes} floes and {hexes} hexes for them.","fault.empty":"The file is empty.","fault.not_json":"It is not JSON, from line {line}, column {column}.","fault.not_text":"It is not text in UTF-8 or UTF-16. It is another kind of file, or in another encoding.","fault.foreign":"It does not hold one JSON object of a size that can be read.","fault.key_twice":"The key {key} is given twice in one object.","fault.too_large":"A board has {most} KiB at most.","fault.too_deep":"A board is nested {most} levels deep at most.","fault.not_finite":"NaN and Infinity are not numbers in JSON.","refusal.too_many_boards":"A server keeps {limit} boards at most. Take one off first.","refusal.built_in_board":"That board comes with the game, so every server has it already.","surprise.name":"{first} {second}","surprise.Aurora":"Aurora","surprise.Twilight":"Twilight","surprise.Whaler's":"Whaler's","surprise.Midnight":"Midnight","surprise.Racing":"Racing","surprise.Whirling":"Whirling","surprise.Rushing":"Rushing","surprise.Shattered":"Shattered","surprise.Splinter":"Splinter","surprise.Sawtooth":"Sawtooth","surprise.Bear":"Bear","surprise.Growling":"Growling","surprise.Pawprint":"Pawprint","surprise.Herring":"Herring","surprise.Otter":"Otter","surprise.Thawing":"Thawing","surprise.Skerry":"Skerry","surprise.Puffin":"Puffin","surprise.Castaway":"Castaway","surprise.Frozen":"Frozen","surprise.Grinding":"Grinding","surprise.Winter":"Winter","surprise.Sound":"Sound","surprise.Strait":"Strait","surprise.Passage":"Passage","surprise.Channel":"Channel","surprise.Reach":"Reach","surprise.Gap":"Gap","surprise.Auk Rock":"Auk Rock","surprise.Seal Rock":"Seal Rock","surprise.Tern Isle":"Tern Isle","surprise.Gull Rock":"Gull Rock","surprise.Fox Isle":"Fox Isle","surprise.Eider Isle":"Eider Isle"};var ot={"voyage.play":"Play {name}","voyage.stars":"{count} of 3 stars","voyage.met":"Earned.","voyage.board":"Board","voyage.how":"A win on any board earns the first star. The other two need a win in this strait, with no head start. Stars add up from game to game.","voyage.record":"You have won {won} and lost {lost}.","voyage.rated":"Rated, with no guide or hints","voyage.about.easy":"Puffin is new to the ice, and wastes its kit.","voyage.about.2":"Otter is playful, and misses the long ways.","voyage.about.3":"Hare finds its own way, and ignores yours.","voyage.about.normal":"Walrus blocks you when it is behind.","voyage.about.5":"Fox judges well, and blocks.","voyage.about.6":"Beluga expects your answer.","voyage.about.hard":"Narwhal tries many plans against your answer.","voyage.about.8":"Orca plays its plans out two rounds ahead.","voyage.strait.narrows":"The Narrows are a short crossing, good for a first try.","voyage.strait.anadyr":"In the Anadyr Current, fast water runs west. Ride it.","voyage.strait.kotzebue":"The ice of Kotzebue Sound is all jagged. Bring ropes.","voyage.strait.norton":"Norton Sound has little ice and many fish. Swim.","voyage.strait.wrangel":"Off Wrangel, most floes carry a bear. Keep a fish.","voyage.strait.senyavin":"Senyavin has three camps side by side. Block the way.","voyage.strait.fairway":"The Fairway has four islands. Hop from one to the next.","voyage.strait.beaufort":"The Beaufort Gyre turns the whole sea. Use all you know.","voyage.aim.win":"Win.","voyage.aim.turns":"Win within {count} turns of your own.","voyage.aim.angler":"Go fishing, and win.","voyage.aim.rider":"Ride a floe {count} hexes in one drift, and win.","voyage.aim.climber":"Use {count} ropes, and win.","voyage.aim.swimmer":"Swim {count} times, and win.","voyage.aim.tamer":"Drive off {count} bears, and win.","voyage.aim.rival_home":"Win before your rival has two in camp.","voyage.aim.strider":"Cross {count} hexes in one move, and win.","voyage.aim.pioneer":"Be the first into a camp, and win."};var rt={"editor.title":"遊戲板編輯器","editor.welcome":"把你盒子裡的遊戲板畫進來，或自創一道海峽。畫好馬上就能玩，這個瀏覽器也會保留你的進度。","editor.blank":"空白遊戲板","editor.open":"開啟檔案","editor.surprise":"給我驚喜","editor.seed":"驚喜的編號（可不填）","editor.copy":"或從這些開始修改","editor.surprised":"這是第 {seed} 號驚喜。","editor.another":"再來一個","editor.unopened":"無法把 {file} 當作遊戲板開啟。","editor.unreadable":"這台裝置無法讀取 {file}。","editor.opened":"{file} 有 {count} 個問題。無法讀取的部分已略過或補上。","editor.opened.one":"{file} 有一個問題。無法讀取的部分已略過或補上。","editor.new":"新增","editor.new.title":"開始另一張遊戲板","editor.new.safe":"按「復原」可以回到目前這張遊戲板。","editor.undo":"復原","editor.redo":"重做","editor.name":"名稱","editor.tab":"遊戲板的部分","editor.tab.map":"地圖","editor.tab.floes":"浮冰","editor.tab.cards":"卡牌","editor.tab.faulty":"有問題","editor.tool":"要畫什麼","editor.tool.current":"洋流","editor.tool.fork":"分岔","editor.tool.source":"源頭","editor.tool.island":"島嶼","editor.tool.camp":"營地","editor.tool.station":"駐地","editor.tool.erase":"清除","editor.hint.current":"選好方向和箭頭數，再點海上的任一欄，整欄就會朝那個方向流。","editor.hint.fork":"點一格，把選好的箭頭加上去。如果那個方向已經是同樣的箭頭，就會移除。","editor.hint.source":"點一格，該欄的新浮冰會從這裡進場。","editor.hint.island":"點海面放上島嶼，再點一次就移除。可以在地圖下方為它命名。","editor.hint.camp":"點左岸放上營地，也就是探險員的終點。再點一次就移除。","editor.hint.station":"點右岸放上駐地，也就是探險員的起點。再點一次就移除。","editor.hint.erase":"點分岔、島嶼、營地或駐地，就能移除它。","editor.hint.floes":"點浮冰的邊就會出現裂縫，再點一次恢復平整。浮冰在遊戲中可以旋轉，所以哪一邊朝上都可以。","editor.hint.cards":"每抽一塊新浮冰就會抽一張卡牌。卡上的東西會放在那塊浮冰或某座島上。","editor.side":"方向","editor.arrows":"箭頭數","editor.map.keys":"地圖。用方向鍵移動，按 Enter 繪製，按 N 跳到下一個問題。","editor.columns":"欄數","editor.rows":"列數","editor.island":"{hex} 島","editor.fewer":"{label}：減一","editor.more":"{label}：加一","editor.floes.count":"浮冰總數","editor.setup":"開局時擺出","editor.jagged":"{side}邊有裂縫","editor.cards.count":"卡牌總數","editor.stock.rope":"繩索總數","editor.stock.fish":"魚的總數","editor.stock.bear":"北極熊總數","editor.item.rope":"繩索","editor.item.fish":"魚","editor.item.bear":"北極熊","editor.card.place":"東西放在哪裡","editor.card.floe":"放在浮冰上","editor.card.island":"放在 {hex} 島上","editor.state":"檢查結果與遊戲板的用法","editor.checking":"正在檢查遊戲板……","editor.faults":"還有 {count} 個地方要修正才能玩。","editor.faults.one":"還有一個地方要修正才能玩。","editor.sound.2":"可以供 2 人遊玩了。增加駐地就能容納更多人。","editor.sound.3":"可以供 2 至 3 人遊玩了。再加一個駐地就能容納 4 人。","editor.sound.4":"可以供 2 至 4 人遊玩了。","editor.play":"和電腦玩","editor.gather":"和朋友玩","editor.try":"試玩看看","editor.save":"儲存檔案","editor.trying":"兩個電腦玩家正在試玩幾局，遊戲板越大就越久……","editor.between_sentences":"","editor.kept":"保存在這台伺服器","editor.kept.why":"保存的遊戲板每一桌都能選用，也會包含在伺服器的備份裡。","editor.kept.as":"這張遊戲板已保存，名稱是「{title}」。","editor.keep":"保存到這台伺服器","editor.keep.both":"和同名的那張一起保存","editor.replace":"取代「{title}」","editor.replace.sure":"要用這張遊戲板取代「{title}」嗎？已有的對局仍會使用舊的那張。","editor.remove":"移除","editor.remove.sure":"要從伺服器移除「{title}」嗎？已有的對局不受影響。","trial.all":"兩個電腦玩家玩了 {count} 局，每一局都分出了勝負。各局花了 {least} 到 {most} 輪，通常約 {median} 輪。","trial.some":"兩個電腦玩家玩了 {games} 局，其中 {count} 局分出了勝負。","trial.won":"分出勝負所花的輪數：{rounds}。","trial.drawn":"和局時的輪數：{rounds}。","trial.stopped":"單局試玩時間用完時已進行的輪數：{rounds}。","trial.short":"這樣的對局偏短。把海面加寬或增加裂縫，對局就會變長。","trial.good":"這樣的對局長度剛剛好。","trial.long":"這樣的對局偏長。把海面縮窄或在開局時多擺些浮冰，對局就會變短。","trial.stuck":"這道海峽可能太難渡過。試試縮窄海面、增加浮冰，或在卡牌上多放些繩索和魚。","fault.line":"{subject}：{problem}","fault.detail":"{subject}（{item}）","fault.of.name":"名稱","fault.of.columns":"欄","fault.of.rows":"列數","fault.of.camps":"營地","fault.of.stations":"駐地","fault.of.islands":"島嶼","fault.of.lanes":"洋流","fault.of.forks":"分岔","fault.of.floes":"浮冰","fault.of.cards":"卡牌","fault.of.stock":"繩索、魚和北極熊的總數","fault.of.setup_floes":"開局時擺出的浮冰","fault.in.islands":"{entry} 島","fault.in.lanes":"{entry} 欄","fault.in.forks":"{entry} 格","fault.in.floes":"浮冰 {entry}","fault.in.cards":"卡牌 {entry}","fault.in.stock":"{entry}的總數","fault.missing":"檔案在這裡少了必要的內容。","fault.be_object":"檔案裡寫的是 {value}，但這裡需要以 { } 括住的物件。","fault.be_list":"檔案裡寫的是 {value}，但這裡需要以 [ ] 括住的清單。","fault.be_number":"{value} 必須改成 {least} 到 {most} 的整數。","fault.be_number.floes":"現在有 {value} 塊，必須是 {least} 到 {most} 塊。","fault.be_number.cards":"現在有 {value} 張，必須是 {least} 到 {most} 張。","fault.be_text":"名稱必須是最多 {most} 個字的文字，而且不能有控制字元。","fault.be_text.name":"請用 {least} 到 {most} 個一般字元為遊戲板命名。","fault.be_letters":"{value} 必須是從 A 開始依序排列的 {least} 到 {most} 個字母，例如 ABCDE。","fault.be_given_once":"{value} 重複了。","fault.be_numbered":"{value} 必須是 1 到 {most} 的編號。","fault.be_on_shore":"{value} 不在所屬的岸上，那一岸是從 {first} 到 {last}。","fault.be_between_shores":"{value} 不在兩岸之間（{first} 到 {last}）。","fault.be_sea":"{value} 不在海上。","fault.be_sea_column":"{value} 不是海上的欄（{first} 到 {last}）。","fault.be_in_lane":"源頭在 {value}，但它必須在 {column} 欄的海面上。","fault.be_side":"{value} 不是有效的方向，方向只有 {sides}。","fault.be_item":"{value} 不是 rope、fish 或 bear。","fault.be_island":"{value} 沒有島嶼。","fault.have_lane":"缺少源頭和箭頭。","fault.have_places":"至少要有 {least} 個。","fault.have_sides":"必須有 {least} 到 {most} 個方向的箭頭。","fault.have_no_bear":"島嶼的卡牌上不能有北極熊。","fault.have_floe_card":"至少要有一張是放在新浮冰上，而不是放在島上。","fault.fit_setup":"{value} 必須改成 0 到 {most}，因為只有 {floes} 塊浮冰和 {hexes} 個可擺放的格子。","fault.empty":"檔案是空的。","fault.not_json":"從第 {line} 行第 {column} 欄起不是有效的 JSON。","fault.not_text":"它不是 UTF-8 或 UTF-16 文字，可能是別種檔案或用了別的編碼。","fault.foreign":"它的內容不是單一個可讀取的 JSON 物件。","fault.key_twice":"同一個物件裡重複出現了 {key} 這個鍵。","fault.too_large":"遊戲板最大只能有 {most} KiB。","fault.too_deep":"遊戲板最多只能有 {most} 層巢狀結構。","fault.not_finite":"NaN 和 Infinity 在 JSON 裡不是數字。","refusal.too_many_boards":"一台伺服器最多保存 {limit} 張遊戲板，請先移除一張。","refusal.built_in_board":"這張遊戲板是遊戲內建的，每台伺服器都已經有了。","surprise.name":"{first}{second}","surprise.Aurora":"極光","surprise.Twilight":"暮光","surprise.Whaler's":"捕鯨人","surprise.Midnight":"午夜","surprise.Racing":"急流","surprise.Whirling":"漩渦","surprise.Rushing":"奔流","surprise.Shattered":"碎冰","surprise.Splinter":"裂冰","surprise.Sawtooth":"鋸齒","surprise.Bear":"白熊","surprise.Growling":"熊吼","surprise.Pawprint":"熊掌","surprise.Herring":"鯡魚","surprise.Otter":"海獺","surprise.Thawing":"融冰","surprise.Skerry":"礁岩","surprise.Puffin":"海鸚","surprise.Castaway":"漂流者","surprise.Frozen":"冰封","surprise.Grinding":"擠冰","surprise.Winter":"寒冬","surprise.Sound":"海灣","surprise.Strait":"海峽","surprise.Passage":"航道","surprise.Channel":"水道","surprise.Reach":"海域","surprise.Gap":"海口","surprise.Auk Rock":"海雀岩","surprise.Seal Rock":"海豹岩","surprise.Tern Isle":"燕鷗島","surprise.Gull Rock":"海鷗岩","surprise.Fox Isle":"白狐島","surprise.Eider Isle":"絨鴨島"};var st={"voyage.play":"挑戰{name}","voyage.stars":"三顆星中得到 {count} 顆","voyage.met":"已獲得。","voyage.board":"遊戲板","voyage.how":"在任何遊戲板上獲勝都能得到第一顆星。另外兩顆要在這片海峽、沒有領先起步的情況下獲勝。不同局得到的星星可以累積。","voyage.record":"你的戰績是 {won} 勝 {lost} 敗。","voyage.rated":"計入積分（沒有嚮導和提示）","voyage.about.easy":"海鸚剛學會玩，常常浪費裝備。","voyage.about.2":"海獺很貪玩，看不見較長的路線。","voyage.about.3":"雪兔找得到自己的路，但不理會你。","voyage.about.normal":"海象落後時會擋你的路。","voyage.about.5":"北極狐判斷準確，也會擋路。","voyage.about.6":"白鯨會預想你的回應。","voyage.about.hard":"獨角鯨會考慮許多走法與你的回應。","voyage.about.8":"虎鯨會把走法往後推演兩輪。","voyage.strait.narrows":"窄峽的航程很短，適合第一次嘗試。","voyage.strait.anadyr":"阿納德爾洋流向西急流，乘著浮冰前進吧。","voyage.strait.kotzebue":"科策布灣的浮冰到處是裂縫，多帶些繩索。","voyage.strait.norton":"諾頓灣冰少魚多，游過去吧。","voyage.strait.wrangel":"弗蘭格爾海域的浮冰上多半有熊，記得留一條魚。","voyage.strait.senyavin":"謝尼亞溫海峽的三個營地緊挨在一起，擋住對手的路吧。","voyage.strait.fairway":"費爾韋水道有四座島，一座一座跳過去吧。","voyage.strait.beaufort":"波弗特環流帶著整片海旋轉，使出你所有的本領吧。","voyage.aim.win":"獲勝。","voyage.aim.turns":"在自己的 {count} 個回合內獲勝。","voyage.aim.angler":"釣一次魚，並且獲勝。","voyage.aim.rider":"乘著浮冰一次漂 {count} 格，並且獲勝。","voyage.aim.climber":"用掉 {count} 條繩索，並且獲勝。","voyage.aim.swimmer":"游泳 {count} 次，並且獲勝。","voyage.aim.tamer":"趕走北極熊 {count} 次，並且獲勝。","voyage.aim.rival_home":"在對手的第二名探險員進營地之前獲勝。","voyage.aim.strider":"一次移動 {count} 格，並且獲勝。","voyage.aim.pioneer":"最先進入營地，並且獲勝。"};var Rt="ABCDEFGHIJKLMNOPQRSTUVWXYZ",K=e=>Number(e.slice(1)),be=(e={},t)=>Object.fromEntries(Object.entries(e).filter(([o])=>t(o))),at=(e,t)=>be(e,o=>o!==t),jt=(e,t)=>Object.keys({...e,...t}).every(o=>e[o]===t[o]);function nt(e,t,{tool:o,side:r,count:n},i){var u,b,y,h,w;let[d,f]=[t[0],Nt(e,t)],s=e.lanes[d],c=g=>s?{...e,lanes:{...e.lanes,[d]:{...s,...g}}}:e,$=g=>e[g].includes(t)?f:{...f,[g]:[...e[g],t].sort((m,p)=>K(m)-K(p))};switch(o){case"current":{let g=[`${d}1`,`${d}${e.rows}`],[m,p]=r.startsWith("S")?g:g.reverse(),v=(s==null?void 0:s.source)===p?m:s==null?void 0:s.source;return c({arrows:{[r]:n},source:v})}case"fork":{let g=(y=(b=(u=e.forks)==null?void 0:u[t])!=null?b:s==null?void 0:s.arrows)!=null?y:{},m=g[r]===n?at(g,r):{...g,[r]:n};return jt(m,(h=s==null?void 0:s.arrows)!=null?h:{})?f:{...f,forks:{...e.forks,[t]:m}}}case"source":return c({source:t});case"island":return t in((w=e.islands)!=null?w:{})?f:{...f,islands:{...e.islands,[t]:i}};case"camp":return $("camps");case"station":return $("stations");default:return f}}var Nt=(e,t)=>it(e,o=>o!==t),it=(e,t)=>({...e,camps:e.camps.filter(t),stations:e.stations.filter(t),...e.islands&&{islands:be(e.islands,t)},...e.forks&&{forks:be(e.forks,t)}});function ye(e,t,o){let r=Rt.slice(0,t),[n,i]=[e.columns.slice(-1),r.slice(-1)],d=[...r.slice(1,-1)].map(u=>{var h;let b=(h=e.lanes[u])!=null?h:{source:`${u}${o}`,arrows:{N:1}},y=K(b.source)>=Math.min(e.rows,o);return[u,y?{...b,source:`${u}${o}`}:b]}),f=i===n?r:r.slice(0,-1),s=e.stations.filter(u=>u[0]===n&&K(u)<=o),c=it(e,u=>f.includes(u[0])&&K(u)<=o),$=[...c.stations.filter(u=>u[0]!==n),...s.map(u=>`${i}${K(u)}`)];return{...c,columns:r,rows:o,stations:$,lanes:Object.fromEntries(d)}}var ee=(e,t,o)=>Object.fromEntries(Array.from({length:t},(r,n)=>{var i;return[n+1,(i=e[n+1])!=null?i:o]})),ge=(e,t,o)=>({...e,cards:{...e.cards,[t]:o(e.cards[t])}}),lt=(e,t,o)=>o?{...e,[t]:o}:at(e,t);function ut({name:e,columns:t,rows:o,camps:r,stations:n,islands:i={},...d}){let f={};return[...t].forEach((s,c)=>{var y,h;let $=d.lanes[s],[u,b]=c?[n,"station"]:[r,"camp"];for(let w=0;w<o;w++){let g=`${s}${w+1}`,m={x:c*1.5,y:(w+c%2/2)*Math.sqrt(3)};if(!$)f[g]={...m,kind:u.includes(g)?b:"cliff"};else if(g in i)f[g]={...m,kind:"island",label:i[g]};else{let p=(h=(y=d.forks)==null?void 0:y[g])!=null?h:$.arrows;f[g]={...m,kind:"sea",currents:p,source:$.source===g}}}}),{name:e,hexes:f,floes:d.floes,cards:{},rucksack_size:0}}var Ft={floes:"floes",setup_floes:"floes",cards:"cards",stock:"cards"},te=e=>e.map((t,o)=>({path:[],...t,number:o+1})),oe=({path:[e]})=>{var t;return e&&e!=="name"?(t=Ft[e])!=null?t:"map":void 0},B=(e,...t)=>e.filter(o=>t.every((r,n)=>o.path[n]===r));function re({code:e,args:t,path:o,message:r}){var w;let[n,i]=o,d=((w=t.value)!=null?w:"").replace(/^"([a-z]\w*)"$/i,"$1"),f={name:e==="be_text",floes:!i,cards:!i}[n]?`.${n}`:"",s=[`${e}${f}`,e].find(g=>M("fault",g)!==g);if(!s)return r;let $=n&&n!=="name"&&!("value"in t)&&e!=="have_lane"?a("fault.missing"):a(`fault.${s}`,{...t,value:d});if(!n)return $;let u=o[o.length-1],b=M("editor.item",u),y=i?a(`fault.in.${n}`,{entry:n==="stock"?b:i}):a(`fault.of.${n}`),h=n==="cards"&&b!==u?a("fault.detail",{subject:y,item:b}):y;return a("fault.line",{subject:h,problem:$})}var A=({faults:e})=>e.map(t=>l`<span class="fault-number" role="img" aria-label=${re(t)}
        >${t.number}</span
      >`);function se({faults:e,onPick:t}){let o=r=>l`<span class="fault-number">${r.number}</span><bdi>${re(r)}</bdi>`;return l`<ol class="fault-list">
    ${e.map(r=>l`<li>${t?l`<button class="plain" onClick=${()=>t(r)}>${o(r)}</button>`:o(r)}</li>`)}
  </ol>`}var zt={least:0,most:99};function I({label:e,caption:t=e,value:o,bound:r=zt,faults:n=[],onValue:i}){let d=u=>i(Math.min(Math.max(u,r.least),r.most));function f({currentTarget:u}){let b=u.value.normalize("NFKC").trim();u.value=`${o}`,/^\d+$/.test(b)&&d(Number(b))}function s(u){let b={ArrowUp:1,ArrowDown:-1}[u.key];b&&(u.preventDefault(),d(o+b))}let c=(u,b,y,h)=>l`<button
      class="square"
      tabindex="-1"
      aria-label=${a(b,{label:e})}
      disabled=${h}
      onClick=${()=>d(o+y)}
    >
      ${u}
    </button>`;function $(u){u&&u.dataset.shown!==`${o}`&&(u.value=u.dataset.shown=`${o}`)}return l`
    <div class=${T({stepper:!0,none:!o,faulty:n.length})}>
      <span class="stepper-caption">${t}<${A} faults=${n} /></span>
      ${c("−","editor.fewer",-1,o<=r.least)}
      <input
        ref=${$}
        role="spinbutton"
        inputmode="numeric"
        maxlength="2"
        aria-label=${e}
        aria-valuenow=${o}
        aria-invalid=${n.length>0}
        ...${{onChange:f,onKeyDown:s}}
      />
      ${c("+","editor.more",1,o>=r.most)}
    </div>
  `}var dt=["rope","fish","bear"];function ct({draft:e,edit:t,faults:o,checked:r}){let n=Object.keys(e.cards);return l`
    <div class="stack">
      <div class="measures">
        ${r&&l`<${I}
            label=${a("editor.cards.count")}
            value=${n.length}
            bound=${r.bounds.cards}
            faults=${B(o,"cards").filter(({path:i})=>!i[1])}
            onValue=${i=>t(d=>({...d,cards:ee(d.cards,i,{items:{}})}))}
          />`}
        ${dt.map(i=>{var d;return l`<${I}
              label=${a(`editor.stock.${i}`)}
              value=${(d=e.stock[i])!=null?d:0}
              faults=${B(o,"stock",i)}
              onValue=${f=>t(s=>({...s,stock:{...s.stock,[i]:f}}))}
            />`})}
      </div>
      <p class="quiet">${a("editor.hint.cards")}</p>
      <ul class="card-tray">
        ${n.map(i=>l`<${qt} key=${i} ...${{draft:e,edit:t,number:i}} faults=${B(o,"cards",i)} />`)}
      </ul>
    </div>
  `}function qt({draft:e,edit:t,faults:o,number:r}){var $;let{items:n,island:i}=e.cards[r],d=a("fault.in.cards",{entry:r}),f=[...new Set([...Object.keys(($=e.islands)!=null?$:{}),...i?[i]:[]])],s=({currentTarget:{value:u}})=>t(b=>ge(b,r,y=>({...y,island:u||void 0}))),c=u=>b=>t(y=>ge(y,r,h=>({...h,items:lt(h.items,u,b)})));return l`
    <li class=${T({faulty:o.length,"for-island":i})}>
      <fieldset>
        <legend>${d}<${A} faults=${o} /></legend>
        ${dt.map(u=>{var b;return l`<${I} label=${a(`editor.item.${u}`)} caption=${l`<${ze} name=${u} />`} value=${(b=n[u])!=null?b:0} onValue=${c(u)} />`})}
        <select aria-label=${a("editor.card.place")} value=${i!=null?i:""} onChange=${s}>
          <option value="">${a("editor.card.floe")}</option>
          ${f.map(u=>l`<option value=${u}>${a("editor.card.island",{hex:u})}</option>`)}
        </select>
      </fieldset>
    </li>
  `}var ve=15*1024,Lt=64*1024+1,Dt=150,ft=Promise.resolve();function ae(e,t){let o=ft.then(async()=>{let r=new Uint8Array(await t.slice(0,Lt).arrayBuffer()),n=await pt(e,r);return n.type==="refused"&&n.code==="upload_broken"?pt(e,r):n});return ft=o.catch(()=>{}),o}async function pt(e,t){let o=0;for(;t.length-o>ve;o+=ve){let r=t.subarray(o,o+ve),n=await e.query({type:"upload",offset:o,content:r});if(n.type==="refused")return n}return e.query({type:"check_board",content:t.subarray(o),uploaded:o})}async function ne(e,t){let o=await ae(e,new Blob([t]));return o.type==="checked_board"?o.key:void 0}function mt(e,t){let[o,r]=S(null),{server:n}=e.state;return N(()=>{if(!t||!e.connected)return;let i=!0,d=setTimeout(async()=>{let f=await ae(e,new Blob([t]));i&&f.type==="checked_board"&&r({...f,text:t})},Dt);return()=>(i=!1,clearTimeout(d))},[t,n]),o}var Pt="M-5-9-31-54H31L5-9z",Kt={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function ht({draft:e,edit:t,faults:o,checked:r}){var f;let n=(s,c)=>t($=>{let u=F.filter(b=>$.floes[s].includes(b)!==(b===c));return{...$,floes:{...$.floes,[s]:u}}});function i(s,c,$){function u(b){var w,g;let h=((g=(w=b.currentTarget.parentElement)==null?void 0:w.children)!=null?g:[])[($+Kt[b.key]+F.length)%F.length];if(h instanceof SVGElement)h.focus();else if(b.key===" "||b.key==="Enter")n(s,c);else return;b.preventDefault()}return l`<path
      class="floe-switch"
      d=${Pt}
      transform="rotate(${Q(c)})"
      role="checkbox"
      tabindex=${$?-1:0}
      aria-checked=${e.floes[s].includes(c)}
      aria-label=${a("editor.jagged",{side:a(`side.${c}`)})}
      onClick=${()=>n(s,c)}
      onKeyDown=${u}
    />`}let d=Object.keys(e.floes);return l`
    <div class="stack">
      <div class="measures">
        ${r&&l`
            <${I}
              label=${a("editor.floes.count")}
              value=${d.length}
              bound=${r.bounds.floes}
              faults=${B(o,"floes").filter(({path:s})=>!s[1])}
              onValue=${s=>t(c=>({...c,floes:ee(c.floes,s,[])}))}
            />
            <${I}
              label=${a("editor.setup")}
              value=${(f=e.setup_floes)!=null?f:r.usual_setup_floes}
              faults=${B(o,"setup_floes")}
              onValue=${s=>t(c=>({...c,setup_floes:s}))}
            />
          `}
      </div>
      <p class="quiet">${a("editor.hint.floes")}</p>
      <ul class="floe-tray">
        ${d.map(s=>{let c=B(o,"floes",s);return l`<li key=${s} class=${T({faulty:c.length})}>
            <svg
              viewBox="-54 -54 108 108"
              role="group"
              aria-label=${a("fault.in.floes",{entry:s})}
            >
              <g aria-hidden="true">
                <${Ke} board=${e} id=${s} degrees=${0} />
                <text dy="0.35em">${s}</text>
              </g>
              <g>${F.map(($,u)=>i(s,$,u))}</g>
            </svg>
            <${A} faults=${c} />
          </li>`})}
      </ul>
    </div>
  `}var $t="draft",Wt=200,Ht=5e5,G=()=>{var e,t;return(t=JSON.parse((e=U($t))!=null?e:"null"))!=null?t:{past:[],text:"",future:[]}};function bt(){let[{past:e,text:t,future:o},r]=S(G),n=q(void 0);N(()=>{let s=()=>r(G());return addEventListener("storage",s),()=>removeEventListener("storage",s)},[]);function i(s,c){n.current=c,L($t,JSON.stringify(s)),r(s)}function d(s,c){let[$,u]=[G(),JSON.stringify(s)];if(u===$.text)return;let b=!$.text||c&&c===n.current;i({past:b?$.past:Ut([$.text,...$.past]),text:u,future:[]},c)}function f(s,c){let $=G(),[u,...b]=$[s];u&&i({...$,text:u,[s]:b,[c]:[$.text,...$[c]]})}return{text:t,draft:H(()=>t?JSON.parse(t):null,[t]),replace:d,edit:(s,c)=>d(s(JSON.parse(G().text||t)),c),undo:e.length>0?()=>f("past","future"):void 0,redo:o.length>0?()=>f("future","past"):void 0}}function Ut(e){let t=Ht;return e.slice(0,Wt).filter(o=>(t-=o.length)>=0)}var Jt=Fe(48),Vt=600;function yt({draft:e,faults:t,onPaint:o}){let r=H(()=>ut(e),[e]),n=H(()=>l`<${We} board=${r} /><g class="land"><${He} board=${r} /></g>`,[r,Re.language]),i=q(null),[d,f]=S(""),s=Object.keys(r.hexes),c=s.includes(d)?d:s[0];function $(h){var m;if(h.ctrlKey||h.metaKey||h.altKey)return;let w=new Set(t.flatMap(({hexes:p})=>p==null?void 0:p[0])),g=et(s,w,c,h.key);if(g)((m=i.current)==null?void 0:m.children[s.indexOf(g)]).focus();else if(h.key==="Enter"||h.key===" ")o(c);else return;h.preventDefault()}function u(h){var g;let w=t.filter(({hexes:m})=>m==null?void 0:m.includes(h));return l`
      <g
        key=${h}
        class=${T({"paint-hex":!0,forked:(g=e.forks)==null?void 0:g[h],faulty:w.length})}
        data-hex=${h}
        transform=${ce(de(r,h))}
        role="button"
        tabindex=${h===c?0:-1}
        aria-label=${[Qt(h,r.hexes[h]),...w.map(re)].join(a("list.clause"))}
        onFocus=${()=>f(h)}
        onClick=${()=>o(h)}
      >
        ${Yt(e,h,r.hexes[h])}
        <polygon class="outline" points=${Jt} />
      </g>
    `}function b(h){let w=t.filter(({hexes:p})=>(p==null?void 0:p[0])===h).slice(0,3),{x:g,y:m}=de(r,h);return w.map(({number:p},v)=>{let k=ce({x:g+(v-(w.length-1)/2)*30,y:m+24});return l`<g class="fault-mark" transform=${k}
        ><circle r="15" /><text dy="0.35em">${p}</text></g
      >`})}let y=Ne(r);return l`
    <div
      class="draft-map"
      style=${{"--shape":y.width/y.height,"--legible":Ue(y,Vt)}}
    >
      <div class="board">
        <svg viewBox=${he(y)} aria-hidden="true">${n}</svg>
        <svg viewBox=${he(y)} role="application" aria-label=${a("editor.map.keys")}>
          <g ref=${i} onKeyDown=${$}>${s.map(u)}</g>
          <g aria-hidden="true">${s.map(b)}</g>
        </svg>
      </div>
    </div>
  `}function Yt({camps:e,stations:t,islands:o={},forks:r={}},n,i){return e.includes(n)&&i.kind!=="camp"?l`<use href="#tent" y="-8" />`:t.includes(n)&&i.kind!=="station"?l`<use href="#hut" y="-8" />`:n in o&&i.kind!=="island"?l`<circle class="stray-rock" r="30" />`:n in r&&i.kind!=="sea"?l`<circle class="stray-water" r="36" /><${Z}
        hex=${{...i,currents:r[n]}}
      />`:null}function Qt(e,{kind:t,currents:o={},source:r}){let n=Object.entries(o).map(([d,f])=>a("hex.current",{side:a(`side.${d}`),count:f})),i=[a(`hex.${t}`),...n,...r?[a("hex.source")]:[]];return`${e}: ${i.join(a("list.clause"))}`}var gt=e=>l`<${Z} hex=${{kind:"sea",x:0,y:0,currents:e}} />`,Xt={current:()=>gt({N:2}),fork:()=>l`<g transform="translate(0 14)">${gt({NW:2,NE:2})}</g>`,source:()=>l`<circle class="spring" r="24" />`,island:()=>l`<path class="stray-rock" d="M-26 14l8-24 16-9 18 8 11 25-24 7z" />`,camp:()=>l`<use href="#tent" />`,station:()=>l`<use href="#hut" />`,erase:()=>l`<path class="arrows" d="M-15-15 15 15M15-15-15 15" />`};function vt({draft:e,edit:t,faults:o,checked:r,brush:n,setBrush:i}){var w,g,m;let{columns:d,rows:f,arrows:s}=(w=r==null?void 0:r.bounds)!=null?w:{},c=p=>v=>i({...n,[p]:v}),$=p=>t(v=>nt(v,p,n,a("editor.island",{hex:p}))),u=Object.entries(Xt).map(([p,v])=>[p,l`<svg class="tool" viewBox="-36 -36 72 72" aria-hidden="true">${v()}</svg
      >${a(`editor.tool.${p}`)}`]),b=F.map(p=>[p,l`<${qe} name="arrow" turned=${Q(p)} /><span class="unseen"
        >${a(`side.${p}`)}</span
      >`]),y=Array.from({length:(g=s==null?void 0:s.most)!=null?g:1},(p,v)=>[v+1,v+1]),h=n.tool==="current"||n.tool==="fork";return l`
    <div class="map-tab">
      <div class="brush stack">
        <div class="tools">
          <${P}
            legend=${a("editor.tool")}
            options=${u}
            value=${n.tool}
            onPick=${c("tool")}
          />
        </div>
        <fieldset class="heading-and-count" disabled=${!h}>
          <${P}
            legend=${a("editor.side")}
            options=${b}
            value=${n.side}
            onPick=${c("side")}
          />
          <${P}
            legend=${a("editor.arrows")}
            options=${y}
            value=${n.count}
            onPick=${c("count")}
          />
        </fieldset>
        <p class="quiet brush-hint" aria-live="polite">${a(`editor.hint.${n.tool}`)}</p>
      </div>
      <div class="measures">
        ${d&&l`
            <${I}
              label=${a("editor.columns")}
              value=${e.columns.length}
              bound=${d}
              onValue=${p=>t(v=>ye(v,p,v.rows))}
            />
            <${I}
              label=${a("editor.rows")}
              value=${e.rows}
              bound=${f}
              onValue=${p=>t(v=>ye(v,v.columns.length,p))}
            />
          `}
      </div>
      <${yt} ...${{draft:e,faults:o,onPaint:$}} />
      <div class="measures">
        ${Object.entries((m=e.islands)!=null?m:{}).map(([p,v])=>{let k=B(o,"islands",p);if(n.tool!=="island"&&k.length===0)return null;let O=C=>t(z=>({...z,islands:{...z.islands,[p]:C}}),p);return l`<label
            key=${p}
            class=${T({"named-field":!0,faulty:k.length})}
          >
            <span>${a("editor.island",{hex:p})}<${A} faults=${k} /></span>
            <input value=${v} maxlength="100" onInput=${D(O)} />
          </label>`})}
      </div>
    </div>
  `}var Zt=1e6,wt=e=>JSON.parse(new TextDecoder().decode(e));async function we(e,t=Math.floor(Math.random()*Zt)){var s;let o=await e.tell({type:"invent_board",seed:t});if(o.type!=="checked_board"||!o.file)return;let r=wt(o.file),[n,i]=r.name.split(" ").map(c=>M("surprise",c)),d=Object.entries((s=r.islands)!=null?s:{}).map(([c,$])=>[c,M("surprise",$)]),f=a("surprise.name",{first:n,second:i});return{seed:t,draft:{...r,name:f,islands:Object.fromEntries(d)}}}function kt({client:e,server:t,onBegin:o}){var w,g;let r=Ge(e,t),n=q(null),[i,d]=S(""),[f,s]=S(null);function c(m,p){if(m.type==="refused")return s(l`<p>${Ie(m)}</p>`);if(m.type!=="checked_board")return;let{faults:v}=m;if(m.file)return o({draft:wt(m.file),...p&&{file:p,faults:v}});s(l`<p>${a("editor.unopened",{file:p})}</p>
        <${se} faults=${te(v)} />`)}let $=async m=>c(await e.query({type:"open_board",board:m}));function u({currentTarget:m}){var v;let[p]=(v=m.files)!=null?v:[];m.value="",p&&ae(e,p).then(k=>c(k,p.name),()=>s(l`<p>${a("editor.unreadable",{file:p.name})}</p>`))}async function b(){let m=await we(e,i?Number(i):void 0);m&&o(m)}let y=m=>d(m.normalize("NFKC").replace(/\D/g,"")),h=(g=(w=t.offers.find(({name:m})=>m==="board"))==null?void 0:w.values)!=null?g:[];return l`
    <div class="stack editor-start">
      <div class="start-ways">
        <button class="primary" onClick=${()=>$()}>${a("editor.blank")}</button>
        <button onClick=${()=>{var m;return(m=n.current)==null?void 0:m.click()}}>${a("editor.open")}</button>
      </div>
      <input ref=${n} type="file" accept=".json,.txt" hidden onChange=${u} />
      ${f&&l`<div class="stack unopened" role="alert">${f}</div>`}
      <${De} class="start-ways" onSend=${b}>
        <button>${a("editor.surprise")}</button>
        <input
          value=${i}
          onInput=${D(y)}
          inputmode="numeric"
          maxlength="9"
          aria-label=${a("editor.seed")}
          placeholder=${a("editor.seed")}
        />
      <//>
      <h3>${a("editor.copy")}</h3>
      <div class="start-boards">
        ${h.map(m=>{var p;return l`<button key=${m} onClick=${()=>$(m)}><${Je} title=${m} board=${(p=r.get(m))==null?void 0:p.board} /></button>`})}
      </div>
    </div>
  `}function _t({client:e,text:t,name:o,checked:r}){let[n,i]=Y(),{level:d}=Xe(e),[f,s]=S(!1),[c,$]=S(null),u=!(r!=null&&r.key)||!e.connected,b=(m,...p)=>i(async()=>{let v=await Pe(e,e.identity.me?"":Ae()),k=v&&await ne(e,t);return k?e.make({type:"create",...v,...m,board:k},...p):null}),y=()=>b({seats:2,quick_start:!0,start_when_full:!0,hints:!0},d),h=()=>{var m,p;return b(Ve((p=(m=e.state.server)==null?void 0:m.offers)!=null?p:[],{}))};async function w(){if(f)return;s(!0);let m=await ne(e,t),p=m&&await e.tell({type:"try_board",board:m});$(p&&p.type==="trial"?{text:t,trial:p}:null),s(!1)}function g(){let m=(r==null?void 0:r.text)===t&&r.key&&r.file,p=new Blob([m?new Uint8Array(m):t],{type:"application/json"}),v=`${o.replace(/^[.\s]+/,"")||"board"}.json`;Object.assign(document.createElement("a"),{href:URL.createObjectURL(p),download:v}).click()}return l`
    <div class="uses">
      <button class="primary" disabled=${u||n} onClick=${y}>
        ${a("editor.play")}
      </button>
      <button disabled=${u||n} onClick=${h}>${a("editor.gather")}</button>
      <button disabled=${u} aria-busy=${f} onClick=${w}>${a("editor.try")}</button>
      <button onClick=${g}>${a("editor.save")}</button>
    </div>
    <p class="trial" role="status">
      ${f?a("editor.trying"):(c==null?void 0:c.text)===t&&eo(c.trial)}
    </p>
  `}function eo({games:e,median_rounds:t,pace:o}){let r=d=>e.filter(({ending:f})=>f===d).map(({rounds:f})=>f),n=r("won").sort((d,f)=>d-f);return[n.length===e.length?a("trial.all",{count:e.length,least:n[0],most:n[n.length-1],median:t}):a("trial.some",{games:e.length,count:n.length}),...["won","drawn","stopped"].filter(d=>n.length<e.length&&r(d).length>0).map(d=>a(`trial.${d}`,{rounds:V(r(d).map(String))})),a(`trial.${o}`)].join(a("editor.between_sentences"))}function St({client:e,text:t,name:o,checked:r}){let[n,i]=S(0),{server:d}=e.state,f=X(e,{type:"list_kept_boards"},`${n} ${JSON.stringify(d==null?void 0:d.offers)}`),s=(f==null?void 0:f.type)==="kept_boards"?f.boards:[],c=s.find(({key:y})=>y===(r==null?void 0:r.key)),$=r!=null&&r.key&&!c?s.filter(y=>y.name===o.trim()):[];async function u(y){let h=await ne(e,t);h&&await e.asHost({type:"keep_board",board:h,replacing:y}),i(w=>w+1)}async function b(y){await e.asHost({type:"remove_board",key:y}),i(h=>h+1)}return l`
    <section class="card keeping">
      <h3>${a("editor.kept")}</h3>
      <p class="quiet" role="status">
        ${c?a("editor.kept.as",{title:c.title}):a("editor.kept.why")}
      </p>
      <button disabled=${!(r!=null&&r.key)||c||!e.connected} onClick=${()=>u()}>
        ${a($.length>0?"editor.keep.both":"editor.keep")}
      </button>
      ${$.map(({key:y,title:h})=>l`<${fe} key=${y} label=${a("editor.replace",{title:h})} question=${a("editor.replace.sure",{title:h})} onConfirm=${()=>u(y)} />`)}
      ${s.length>0&&l`<ul>
          ${s.map(({key:y,title:h})=>l`<li key=${y}><bdi>${h}</bdi><${fe} label=${a("editor.remove")} question=${a("editor.remove.sure",{title:h})} onConfirm=${()=>b(y)} /></li>`)}
        </ul>`}
    </section>
  `}var Ct={map:vt,floes:ht,cards:ct};function to({client:e,state:{server:t}}){var xe,Me,Oe;je(a("editor.title"));let{text:o,draft:r,replace:n,edit:i,undo:d,redo:f}=bt(),s=mt(e,o),[c,$]=S(!1),[u,b]=S(null),[y,h]=S((xe=U("editing","sessionStorage"))!=null?xe:"map"),[w,g]=S({tool:"current",side:"S",count:2});N(()=>L("editing",y,"sessionStorage"),[y]),ro(d,f);function m(E){E&&(n(E.draft),b(E),$(!1))}let p=t&&l`<${kt} ...${{client:e,server:t,onBegin:m}} />`,v=l`<h1>${a("editor.title")}</h1>`;if(!r)return l`<main class="club">
      <${me}>${v}<//>
      <section class="card">
        <p>${a("editor.welcome")}</p>
        ${p}
      </section>
    </main>`;let k=u&&JSON.stringify(u.draft)===o?u:null,O=te((Me=k==null?void 0:k.faults)!=null&&Me.length?k.faults:(Oe=s==null?void 0:s.faults)!=null?Oe:[]),C=B(O,"name"),z=Object.keys(Ct).map(E=>[E,l`<span
      >${a(`editor.tab.${E}`)}${O.some(W=>oe(W)===E)&&l`<span class="fault-number" role="img" aria-label=${a("editor.tab.faulty")}>!</span>`}</span
    >`]),J=l`
    <button onClick=${()=>$(!0)}>${a("editor.new")}</button>
    <${pe} glyph="undo" label=${a("editor.undo")} disabled=${!d} onClick=${d} />
    <span class="mirrored"
      ><${pe} glyph="undo" label=${a("editor.redo")} disabled=${!f} onClick=${f}
    /></span>
  `,Te={client:e,text:o,name:r.name,checked:s};function Ot(E){var Ee;h((Ee=oe(E))!=null?Ee:y);let W=oe(E)?".editor-tab .faulty":".editor-head input";setTimeout(()=>{var Be;return(Be=document.querySelector(W))==null?void 0:Be.scrollIntoView({block:"center"})})}return l`
    <main class="editor">
      <${me} tools=${J}>${v}<//>
      <div class="editor-head">
        <label class=${T({"named-field":!0,faulty:C.length})}>
          <span>${a("editor.name")}<${A} faults=${C} /></span>
          <input
            value=${r.name}
            maxlength="24"
            aria-invalid=${C.length>0}
            onInput=${D(E=>i(W=>({...W,name:E}),"name"))}
          />
        </label>
        <${P} legend=${a("editor.tab")} options=${z} value=${y} onPick=${h} />
      </div>
      <section class="editor-tab" aria-label=${a(`editor.tab.${y}`)}>
        <${Ct[y]} ...${{draft:r,edit:i,faults:O,checked:s,brush:w,setBrush:g}} />
      </section>
      <div class="editor-side stack">
        <section class="card" aria-label=${a("editor.state")}>
          <p
            class=${T({soundness:!0,sound:s&&!O.length})}
            role="status"
            aria-busy=${(s==null?void 0:s.text)!==o}
          >
            ${oo(s,O,k==null?void 0:k.file)}
          </p>
          <${_t} ...${Te} />
          ${O.length>0&&l`<${se} faults=${O} onPick=${Ot} />`}
          ${(k==null?void 0:k.seed)!==void 0&&l`<div class="surprised">
              <p class="quiet">${a("editor.surprised",{seed:k.seed})}</p>
              <button onClick=${()=>we(e).then(m)}>
                ${a("editor.another")}
              </button>
            </div>`}
        </section>
        ${U("host")&&l`<${St} ...${Te} />`}
      </div>
      ${c&&l`<${Le} title=${a("editor.new.title")} onClose=${()=>$(!1)}
          ><p class="quiet">${a("editor.new.safe")}</p>
          ${p}<//
        >`}
    </main>
  `}function oo(e,{length:t},o){if(t>0)return a(o?"editor.opened":"editor.faults",{count:t,file:o});if(!(e!=null&&e.most_players))return a("editor.checking");let r=e.most_players;return a(`editor.sound.${r}`)}function ro(e,t){N(()=>{function o(r){var i;let n=(r.ctrlKey||r.metaKey)&&!r.altKey&&r.key.toLowerCase();n!=="z"&&n!=="y"||document.querySelector("dialog")||(r.preventDefault(),(i=n==="y"||r.shiftKey?t:e)==null||i())}return addEventListener("keydown",o),()=>removeEventListener("keydown",o)},[e,t])}var[ie,j]=["#17293b","#f7fbff"],_=(e,t)=>l`<path d=${e} fill=${t} />`,x=(e,t)=>[_(e,t),l`<path d=${e} fill=${t} transform="scale(-1 1)" />`],R=(e,t)=>[-e,e].map(o=>l`<circle cx=${o} cy=${t} r="4" fill=${ie} stroke="none" />
        <circle cx=${o+1.3} cy=${t-1.4} r="1.3" fill=${j} stroke="none" />`),ke="M-34 4a34 32 0 1 1 68 0a34 32 0 1 1-68 0",_e="M-35 12C-38-40 38-40 35 12C33 42-33 42-35 12",so=()=>_("M-19 15q19 15 38 0","none"),ao={Puffin:()=>[_(ke,"#27384a"),x("M3-8C8-26 30-18 29 6C28 24 10 30 3 24z",j),R(16,-2),_("M0-8C14 0 13 22 0 38C-13 22-14 0 0-8","#f0762b"),_("M0-8q8 5 9 13q-9-5-18 0q1-8 9-13","#ffd166")],Otter:()=>[x("M20-22a9 9 0 1 1 13 12z","#7a5234"),_(ke,"#96683f"),_("M-25 16C-22-4 22-4 25 16C20 42-20 42-25 16","#ecd9bc"),R(15,-7),_("M-8 5q8-5 16 0q-2 8-8 9q-6-1-8-9",ie),x("M0 14q2 9 11 6M18 12l22-3M18 17l21 4","none")],Hare:()=>[x("M5-12C-2-52 28-56 22-8z",j),x("M11-18q-1-18 4-21q3 6 1 21z","#f3b9c4"),_("M-29 14a29 27 0 1 1 58 0a29 26 0 1 1-58 0",j),R(13,8),_("M-5 17h10l-5 6z","#e58a9d"),x("M0 23q1 6 8 4M0 27v8h4v-7","none")],Walrus:()=>[_(ke,"#b08268"),R(14,-10),x("M8 18q0 18 6 28q6-14 5-28z","#fff6dd"),x("M0 4C10-4 28 4 26 15C23 26 4 25 0 16z","#d9b69c"),_("M-6 0h12l-6 8z",ie),x("M11 11h.1M18 12h.1M14 17h.1","none")],Fox:()=>[x("M10-20L34-42L36-4z","#dfe9f2"),x("M20-19l10-11l1 17z","#8fa6bb"),_("M0-25C22-25 32-12 41 10C26 16 14 38 0 38C-14 38-26 16-41 10C-32-12-22-25 0-25",j),R(15,2),x("M8-5l15-3","none"),_("M-6 24h12l-6 8z",ie)],Beluga:()=>[_(_e,j),R(21,4),so(),_("M-14-10q14-10 28 0","none")],Narwhal:()=>[_(_e,"#8aa5bd"),_("M-30 24q30-12 60 0C20 39-20 39-30 24","#dfe9f2"),_("M-5-6L0-50L5-6zM-4-14l7-4M-3-24l5-4","#fff6dd"),R(18,4),_("M-10 13q10 7 20 0","none"),x("M17-13h.1M24-7h.1","none")],Orca:()=>[_("M-10-22Q-4-40 10-48Q6-34 12-22z","#27384a"),_(_e,"#27384a"),_("M-33 19q33-12 66 0C24 41-24 41-33 19",j),x("M9-1C10-14 26-19 29-9C30 2 16 8 9-1",j),R(17,-4),_("M-15 22q15 9 30 0","none")]},le=({character:e})=>l`<svg class="face" viewBox="-52 -54 104 104" aria-hidden="true">${ao[e]()}</svg>`;var[Tt,xt]=[360,230],Se=[[292,172],[308,70],[238,42],[220,152],[148,176],[146,62],[72,44],[62,150]],no="M360 0H344l-8 18 12 16-4 40 8 24-14 22 10 22 2 46-12 18-22 8-6 16h50z",io="M0 0h34l-12 22 8 24-14 30 6 26-12 20 6 50-4 22 22 14 30 6 8 16H0z",lo="M186 104l14-6 12 7-4 11-16 2zM96 118l12-8 14 4 1 11-17 5zM272 112l9-5 9 5-3 8-11 1zM192 16l10-4 8 6-6 7-10-1zM104 206l10-5 11 5-5 8-12 1z";function Mt({stages:e,shown:t,onPick:o}){function r(i){let[[d,f],[s,c]]=[Se[i],Se[i+1]],$=`${(d+s)/2+(c-f)/5} ${(f+c)/2+(d-s)/5}`,u=e[i].stars[0];return l`<path
      class=${T({leg:!0,sailed:u})}
      d="M${d} ${f}Q${$} ${s} ${c}"
    />`}function n({rung:{level:i},character:d,stars:f},s){let[c,$]=Se[s],u=f.filter(Boolean).length,b=[M("bot",d),M("level",i),a("voyage.stars",{count:u})];return l`<li key=${i} style="left:${100*c/Tt}%;top:${100*$/xt}%">
      <button
        aria-pressed=${i===t.rung.level}
        aria-label=${V(b)}
        onClick=${()=>o(i)}
      >
        <${le} character=${d} /><b>${s+1}</b>
      </button>
      <span class="stars" aria-hidden="true"
        >${f.map(y=>l`<${Ce} met=${y} />`)}</span
      >
    </li>`}return l`<div class="sea-chart">
    <svg viewBox="0 0 ${Tt} ${xt}" aria-hidden="true">
      <path class="land" d="${no}${io}" />
      <path class="ice" d=${lo} />
      ${e.slice(1).map((i,d)=>r(d))}
    </svg>
    <ol>
      ${e.map(n)}
    </ol>
  </div>`}var Ce=({met:e})=>l`<svg class=${T({star:!0,met:e})} viewBox="-11 -11 22 22" aria-hidden="true">
    <path d="M0-10L3-3.5L10-2.8L4.7 2L6.2 9L0 5.4L-6.2 9L-4.7 2L-10-2.8L-3-3.5z" />
  </svg>`;function uo({client:e}){var f;let t=X(e,{type:"show_voyage",...Ye(e)}),[o,r]=S("");if((t==null?void 0:t.type)!=="voyage")return l`<${$e} title=${a("lobby.voyage")} />`;let{stages:n,suggested:i}=t,d=(f=n.find(({rung:s})=>s.level===(o||i)))!=null?f:n[0];return l`<${$e} title=${a("lobby.voyage")}>
    <div class="voyage">
      <${Mt} ...${{stages:n,shown:d}} onPick=${r} />
      <${co} key=${d.rung.level} client=${e} stage=${d} />
    </div>
  <//>`}function co({client:e,stage:{rung:t,character:o,aims:r,stars:n,board:i}}){var v,k,O;let{level:d,won:f,lost:s}=t,[[c,$],[u,b]]=[S(i),S(Qe(e))],[y,h]=Y(C=>C),w=(O=(k=(v=e.state.server)==null?void 0:v.offers.find(({name:C})=>C==="board"))==null?void 0:k.values)!=null?O:[],g=M("bot",o),m=()=>(L("rated",u?"":"on"),b(!u)),p=({currentTarget:C})=>$(C.value);return l`<section class="card stage-card">
    <header>
      <${le} character=${o} />
      <div aria-live="polite">
        <h2>${g} <small class="quiet">${M("level",d)}</small></h2>
        <p>${a(`voyage.strait.${i}`)}</p>
      </div>
    </header>
    <ul class="aims">
      ${r.map(({kind:C,count:z=1},J)=>l`<li>
            <${Ce} met=${n[J]} />${a(`voyage.aim.${C}`,{count:z})}
            ${n[J]&&l`<span class="unseen">${a("voyage.met")}</span>`}
          </li>`)}
    </ul>
    <button
      class="primary"
      disabled=${y||!e.connected}
      onClick=${()=>h(()=>Ze(e,{level:d,board:c}))}
    >
      ${a("voyage.play",{name:g})}
    </button>
    <p class="quiet">
      ${a(`voyage.about.${d}`)} ${f+s>0&&a("voyage.record",{won:f,lost:s})}
    </p>
    <label class="field">
      ${a("voyage.board")}
      <select value=${c} onChange=${p}>
        ${[...new Set([i,...w])].map(C=>l`<option value=${C}>${M("board.name",C)}</option>`)}
      </select>
    </label>
    <p class="quiet">${a("voyage.how")}</p>
    ${e.identity.me&&l`<label class="tick"><input type="checkbox" checked=${u} onChange=${m} />${a("voyage.rated")}</label>`}
  </section>`}ue({en:tt,"zh-Hant":rt});ue({en:ot,"zh-Hant":st});export{to as Editor,uo as Voyage};
