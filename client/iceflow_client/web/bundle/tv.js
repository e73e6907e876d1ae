import{b as Kt}from"./with-rounds.js?{edition}";import{A as B,Aa as Mt,Ba as Tt,Ca as xt,Da as At,E as dt,Ea as Z,Fa as Ct,Ga as It,J as R,Ka as G,Ma as Rt,Na as Nt,Q as ft,Qa as Dt,Ra as Pt,S as ut,U as $t,W as pt,X as w,Ya as W,_ as ht,ab as Lt,ba as gt,d as a,db as Bt,e as I,eb as Ft,f as g,fb as Gt,g as v,gb as Wt,h as X,hb as q,i as S,ib as qt,j as Y,jb as H,ka as F,ma as A,na as yt,ob as Ht,p as ct,pb as jt,q as lt,qa as vt,qb as tt,r as f,ra as bt,sa as kt,sb as Jt,ta as St,tb as j,ua as _t,ub as J,v as k,va as Ot,vb as Ut,wb as zt,x as P,xa as Et,y as mt,ya as wt,z as L}from"./page.js?{edition}";function M({server:t,link:n="./",code:e,words:o=f("tv.join")}){return Rt(B(t,n))?a`<div class="join-code"><${Nt} /></div>`:a`
    <div class="join-code">
      <${Dt} link=${B(t,n)} />
      <p>
        <span class="quiet">${o}</span>
        <strong>${B(t,"./").replace(/^http:\/\/|\/$/g,"")}</strong>
        <${Pt} server=${t} />
        <span class="code">${e}</span>
      </p>
    </div>
  `}function U({server:t,view:n}){let e=(n==null?void 0:n.status)==="open"?n:void 0;return a`
    <main class="gathering">
      <${A}><h1>${f("title")}</h1><//>
      <${M} server=${t} code=${e==null?void 0:e.code} link=${e&&L(e.code)} />
      ${e?a`<${de} view=${e} />`:a`<p class="gathered quiet">${f("tv.idle")}</p>`}
      <div class="how-to-play"><${W} /></div>
    </main>
  `}function de({view:t}){let n=t.seats.filter(({kind:e})=>e==="empty").length;return a`<section class="gathered">
    <h2 aria-live="polite">${f(n?"broadcast.room":"broadcast.ready",{count:n})}</h2>
    <ul>
      ${t.seats.map((e,o)=>a`<li key=${`${o} ${e.name}`} class=${e.kind}>
            <${w} of=${t} seat=${o} /><bdi>${k(e)}</bdi>
          </li>`)}
    </ul>
  </section>`}function Qt({client:t,table:n,game:e}){var l,d,p;let{board:o,view:s,story:r}=n,i=(d=(l=Ut(t,n))==null?void 0:l.standings)!=null?d:[],c=(p=i[i.length-1])==null?void 0:p.percents,m=s.seats.map((u,$)=>{var E,T;let O=(E=u.out)!=null?E:u.lent?"lent":!s.online.includes($)&&"away",y=$===((T=e.decision)==null?void 0:T.seat);return a`<li
      class=${I({[`colour-${s.colours[$]}`]:!0,active:y,out:u.out})}
    >
      <div class="runner">
        <bdi>${k(u)}</bdi>
        ${$===r.leader&&a`<${St} name="crown" label=${f("broadcast.leads")} />`}
        <small>${O&&f(`players.${O}`)}</small>
        ${s.clocks&&!u.level&&a`<${kt} clocks=${s.clocks} seat=${$} now=${()=>t.now()} />`}
        <${fe} size=${o.rucksack_size} items=${e.rucksacks[$]} />
        <b title=${f("study.chances")}>${c&&`${c[$]}%`}</b>
      </div>
      <${ue} board=${o} team=${e.explorers[$]}
        ><${w} of=${s} seat=${$}
      /><//>
    </li>`});return a`<div class="race">
    <p aria-hidden="true"><span>${f("board.west")}</span><span>${f("board.east")}</span></p>
    <ul>
      ${m}
    </ul>
  </div>`}function fe({size:t,items:{rope:n=0,fish:e=0}}){let o=Array.from({length:t},(s,r)=>{let i=r<n?"rope":r<n+e&&"fish";return a`<span>${i&&a`<${pt} name=${i} label=${f(`item.${i}`)} />`}</span>`});return a`<span class="kit">${o}</span>`}function ue({board:t,team:n,children:e}){let o=Math.max(...Object.values(t.hexes).map(({x:c})=>c)),s=n.map(c=>t.hexes[c]).sort((c,m)=>c.x-m.x),r=s.filter(({kind:c})=>c==="camp").length,i=s.map(({kind:c,x:m},l)=>{let d=s.slice(0,l).filter($=>$.x===m).length,p=s.filter($=>$.x===m).length,u={"--along":m/o,"--aside":d-(p-1)/2};return a`<span key=${l} class=${c==="camp"?"arrived":""} style=${u}
      >${e}</span
    >`});return a`<div class="lane" role="img" aria-label=${f("players.home",{count:r})}>
    ${i}
  </div>`}function z({client:t,server:n,code:e,...o}){let s=ht(t,e,!0),r=s==null?void 0:s.view.game;return a`<div class="television">
    ${r?a`<${$e} ...${{client:t,server:n,table:s,game:r,...o}} />`:a`<${U} server=${n} view=${s==null?void 0:s.view} />`}
    ${r&&a`<${bt} table=${s} />`}
  </div>`}function $e({client:t,server:n,table:e,game:o,heading:s,join:r}){var b,x;let{board:i,view:c,steps:m,story:l}=e,{colours:d,figures:p,result:u}=c;Gt(t,e),J(e);let $=zt(t,e),[O,{past:y}]=[Wt(e),$],E=y?m.slice(y.step_count-1,y.step_count):e.latest,T=y?E:u||O||!l.deed?[]:[l.deed],{width:D,height:h}=R(i);return a`
    <main
      class="broadcast"
      style=${{"--shape":D/h}}
      data-revision=${c.revision}
      data-stakes=${(b=Bt(e))==null?void 0:b.goal}
    >
      <div class="pitch">
        <div class="board">
          <${G} ...${{board:i,colours:d,figures:p,latest:E}} game=${(x=y==null?void 0:y.game)!=null?x:o}>
            <${Ht} ...${{board:i,colours:d}} steps=${T} />
            <${H} ...${{table:e,rewind:$}} />
          <//>
        </div>
        <${j} table=${e} />
      </div>
      <section class="desk">
        <${A} rules=${c.options.rules} tools=${a`<${he} />`}
          >${s!=null?s:a`<${yt} table=${e} />`}<//
        >
        <h2 class="on-air" aria-live="polite"><${q} ...${{table:e,rewind:$}} /></h2>
        ${u?a`<div class="verdict">
                <p class="quiet">${vt(c)[1]}</p>
                <${_t} rows=${Ot(c)} />
                <${qt} ...${{table:e,rewind:$}} />
              </div>`:a`<${Qt} ...${{client:t,table:e,game:o}} />`}
        <footer>
          ${!u&&a`<${pe} table=${e} game=${o} />`}
          ${r!=null?r:a`<${M}
              server=${n}
              link=${u?void 0:L(c.code,!0)}
              words=${u?void 0:f("broadcast.watch")}
            />`}
        </footer>
      </section>
      ${O&&(u==null?void 0:u.winner)!==void 0&&a`<${Jt} colour=${d[u.winner]} />`}
    </main>
  `}function pe({table:{view:t},game:{decision:n,turn:e,setup:o}}){var i;let s=(i=n==null?void 0:n.seat)!=null?i:e,r=o?void 0:s===e?(e+1)%t.seats.length:e;return a`<dl class="order-of-play">
    ${Object.entries({now:s,next:r}).map(([c,m])=>m!==void 0&&a`<div class=${c}>
          <dt>${f(`broadcast.${c}`)}</dt>
          <dd><${w} of=${t} seat=${m} /><bdi>${k(t.seats[m])}</bdi></dd>
        </div>`)}
    ${t.last_round&&a`<div class="last-round">
        <dt>${f("event.last_round")}</dt>
        <dd />
      </div>`}
  </dl>`}function he(){let[[t],[,n]]=[g(tt),g({})];return v(()=>{let o=()=>n({});return t.addEventListener("statechange",o),()=>t.removeEventListener("statechange",o)},[]),t.state!=="running"&&P.sound!=="off"&&a`<${gt} glyph="silence" label=${f("broadcast.sound")} onClick=${tt} />`}var _=({kind:t="",children:n})=>a`<main class="studio studio-${t}"><${A} />${n}</main>`;function N(t){let[n,e]=g(0);return v(()=>{let o=setInterval(()=>e(s=>s+1),t*1e3);return()=>clearInterval(o)},[]),n}function C(t,n,e){let o=Math.max(Math.ceil(t.length/n),1),s=r=>Math.ceil(r*t.length/o);return t.slice(s(e%o),s(e%o+1))}var et=class{table=null;constructor(n,e,o){let s=r=>{var c;let i=this.table;r.type==="welcome"?this.link.askOnce({type:"watch",table:e}):r.type==="snapshot"?(this.table=ft(r,i),this.link.askOnce({type:"tune_in",table:e})):i&&(this.table=(c=ut(i,r))!=null?c:(this.link.restart(),i)),this.table!==i&&o()};this.link=new $t(n,s,()=>{})}};function Vt(t,n){let e=S(new Map).current,[,o]=g({});return v(()=>{for(let[s,r]of e)n.includes(s)||(r.link.close(),e.delete(s));for(let s of n)e.has(s)||e.set(s,new et(t,s,()=>o({})))},[n.join()]),v(()=>()=>e.forEach(({link:s})=>s.close()),[]),n.map(s=>{var r,i;return(i=(r=e.get(s))==null?void 0:r.table)!=null?i:null})}var ge=[.4,.45,.5,.55,.6,.65],ye=1.15,[ve,be]=[7e3,35];function Xt(t,{width:n,height:e},o){let s={x:0,y:0,width:n,height:e},r=ge.map(l=>{let d=Math.min(n*l,e*o),p=nt(t-1,{...s,x:d,width:n-d},o);return[...nt(1,{...s,width:d},o),...p]}),i=l=>l.reduce((d,p)=>d+p.width*p.height,0),c=nt(t,s,o),[m]=r.sort((l,d)=>i(d)-i(l));return t>2&&i(m)>i(c)*ye?m:c}function nt(t,n,e){let o=l=>Math.min(n.width/l,n.height/Math.ceil(t/l)*e),s=Array.from({length:t},(l,d)=>d+1),[r]=s.sort((l,d)=>o(d)-o(l)||l-d),[i,c,m]=[o(r),o(r)/e,Math.ceil(t/r)];return Array.from({length:t},(l,d)=>{let p=Math.floor(d/r),u=Math.min(r,t-p*r);return{x:n.x+(n.width-u*i)/2+(d%r+.02/2)*i,y:n.y+(n.height-m*c)/2+(p+.02/2)*c,width:i*(1-.02),height:c*(1-.02)}})}function Yt(t,n,e){let[o]=Object.keys(t).sort((s,r)=>t[r]-t[s]);return n&&n.code in t&&t[o]-t[n.code]<=(e<n.since+ve?be:0)?n:o===void 0?void 0:{code:o,since:e}}var ke=12,Se=20,[Zt,_e]=[15,4.1],Oe=500,Ee=matchMedia("(prefers-reduced-motion: reduce)");function K({url:t,codes:n,title:e,children:o}){var D;let s=N(1),r=C(n,ke,Math.floor(s/Se)),i=Vt(t,r).flatMap(h=>h!=null&&h.view.game?h:[]),c=S(null),[m,l]=g({width:0,height:0});X(()=>{var x;let{clientWidth:h=0,clientHeight:b=0}=(x=c.current)!=null?x:{};(h!==m.width||b!==m.height)&&l({width:h,height:b})},[s]);let d=Date.now(),p=Object.fromEntries(i.map(h=>[h.view.code,Ft(h,d)])),u=S(void 0);u.current=Yt(p,u.current,d);let $=i.find(({view:h})=>{var b;return h.code===((b=u.current)==null?void 0:b.code)}),O=Math.max(...i.map(({board:h})=>1/te(h)),0)||1,y=Y(()=>Xt(r.length,m,1/(O+_e/Zt)),[r.length,m,O]),E=$&&y[0].width>((D=y[1])==null?void 0:D.width)?r.indexOf($.view.code):0,T=h=>y[h===E?0:h===0?E:h];return a`
    <div class="wall" ref=${c}>
      ${r.map((h,b)=>{let le={table:i.find(({view:me})=>me.code===h),title:e(h),box:T(b)};return a`<${Me} key=${h} ...${le} lit=${h===($==null?void 0:$.view.code)} />`})}
    </div>
    <footer class="strip">
      ${$?a`<${we} key=${$.view.code} table=${$} title=${e($.view.code)} />`:a`<div class="spoken-of" />`}
      ${o}
    </footer>
  `}function we({table:t,title:n}){return J(t),a`<div class="spoken-of">
    <b class="label">${n}</b><${q} table=${t} />
  </div>`}function Me({table:t,title:n,box:e,lit:o}){let s=Te(e),{x:r,y:i,width:c,height:m}=e,l={left:r,top:i,width:c,height:m,fontSize:c/Zt},d=Object.entries(l).map(([u,$])=>[u,`${$}px`]),p=Y(()=>t&&a`<${xe} ...${{table:t,lit:o}} />`,[t,o,P.language]);return a`<section
    ref=${s}
    class=${I({tile:!0,lit:o,over:t==null?void 0:t.view.result})}
    style=${Object.fromEntries(d)}
    aria-label=${n}
  >
    <header>
      <b class="label">${n}</b>
      ${(t==null?void 0:t.view.last_round)&&!t.view.result&&a`<b class="caution">${f("event.last_round")}</b>`}
    </header>
    ${p}
  </section>`}function Te(t){let[n,e]=[S(null),S(t)];return X(()=>{var c;let{x:o,y:s,width:r}=e.current;if(e.current=t,!r||Ee.matches||o===t.x&&s===t.y&&r===t.width)return;let i=`translate(${o-t.x}px, ${s-t.y}px) scale(${r/t.width})`;(c=n.current)==null||c.animate({transform:[i,"none"]},{duration:Oe,easing:"ease"})},[t]),n}function xe({table:t,lit:n}){let{board:e,view:o,latest:s}=t,{game:r,places:i,colours:c,figures:m}=o;return r?a`
    <div class="board" style=${{"--shape":te(e)}}>
      <${G} ...${{board:e,game:r,colours:c,figures:m,latest:s}} plain>
        ${n&&a`<${H} table=${t} />`}
      <//>
    </div>
    <ul class=${o.seats.length>2?"":"pair"}>
      ${o.seats.map((l,d)=>{var u;let p=i?i[d]===1:d===((u=r.decision)==null?void 0:u.seat);return a`<li class=${I({active:p,out:l.out})}>
          <${w} of=${o} seat=${d} /><bdi>${k(l)}</bdi>
          ${i?a`<b>${f(`place.${i[d]}`)}</b>`:a`<${Lt} board=${e} team=${r.explorers[d]} />`}
        </li>`})}
    </ul>
    <${j} table=${t} />
  `:null}var te=t=>R(t).width/R(t).height;var[ee,Ae,Ce]=[12,40,6],[Ie,Re]=[10,20],Ne=8,ne=8,De=1e4;function ot({client:t,server:n,code:e}){var l;let o=(l=F(t,e))==null?void 0:l.view,s=Pe(o);if(!o)return a`<${_} />`;let[r,i]=[mt(e),f("event.scan")],c=a`<${M} ...${{server:n,code:e,link:r,words:i}} />`,m={client:t,server:n,view:o,join:c};return o.status==="open"?a`<${Le} ...${m} />`:s.length>0?a`<${Be} ...${m} live=${s} />`:a`<${Fe} ...${m} />`}function Pe(t){var m;let[n,e]=[S(new Map).current,g({})[1]],{tables:o=[]}=(m=t==null?void 0:t.played[t.played.length-1])!=null?m:{},s=Date.now();for(let l of o)t!=null&&t.pairings[l].over?n.get(l)===1/0&&n.set(l,s):n.set(l,1/0);let r=l=>{var d;return((d=n.get(l))!=null?d:-1/0)+De},i=o.filter(l=>s<r(l)&&!(t!=null&&t.pairings[l].deleted)),c=Math.min(...i.map(r));return v(()=>{let l=c<1/0?setTimeout(()=>e({}),c-s+50):void 0;return()=>clearTimeout(l)},[c]),i}function Le({view:t,join:n}){let e=C(t.order,Ae,N(ne)),o=t.order.length>Ie;return a`<${_} kind="welcome check-in">
    <header>
      <h1><bdi>${t.name}</bdi></h1>
      <p class="quiet">${wt(t)}</p>
    </header>
    ${n}
    <div class="how">
      <h2>
        ${e.length>0?f("event.entrants",{count:t.order.length}):f("tv.nobody")}
      </h2>
      <ul class="checked-in ${o?"many":""}">
        ${e.map(s=>a`<li key=${s}><bdi>${k(t.entrants[s])}</bdi></li>`)}
      </ul>
      ${t.order.length<=Re&&a`<${W} />`}
    </div>
  <//>`}function Be({client:t,server:n,view:e,join:o,live:s}){let{tables:r,final:i}=e.played[e.played.length-1],c=i?f("event.final"):f("event.round_of",{round:e.played.length,total:e.rounds}),m=a`<div class="round-of">
    <bdi>${e.name}</bdi><b>${c}</b><${It} ...${{client:t,view:e}} />
  </div>`;if(s.length===1){let[p]=s;return a`<${z} key=${p} ...${{client:t,server:n,code:p,heading:m,join:o}} />`}let l=p=>f("event.table",{number:r.indexOf(p)+1}),d=e.played.length>1&&Mt(e)&&s.length<=Ne;return a`<${_} kind="boards ${d?"with-leaders":""}">
    <h1 class="unseen">${e.name}</h1>
    <${K} url=${t.url} codes=${s} title=${l}>${m}${o}<//>
    ${d&&a`<aside><${Z} view=${e} numbers=${e.order.slice(0,ee)} /></aside>`}
  <//>`}function Fe({view:t,join:n}){let[e,o]=[N(ne),t.status==="finished"],s=C(t.draft,Ce,e),r=Tt(t).length>0?f("tv.final_next"):f("event.draft");return a`<${_} kind="interval">
    <header>
      <h1><bdi>${t.name}</bdi></h1>
      <p class="quiet">${Et(t)}</p>
    </header>
    <section class="next">
      <h2>${o?xt(t):s.length>0?r:f("event.start.waiting")}</h2>
      ${o?t.played.length>0&&a`<${Ct} view=${t} />`:a`<${Kt} view=${t} shown=${s} role=${{}} may=${()=>!1} />`}
      ${t.tie&&!o&&a`<p>${At(t)}</p>`}
    </section>
    <aside>
      <${Z} view=${t} numbers=${C(t.order,ee,e)} />
      ${!o&&n}
    </aside>
  <//>`}var[at,st]=[60,3600],[oe,Ge]=[12,at],[rt,Q]=[3*st,12*st],se=5*at,We=2*at,qe=["nothing","old news","an idle event","a table left alone","bots' result","bots","one person's result","one person","an empty event","somebody gathering","an event with entrants","people's result","people gathering","a podium","people","an event filling","a moment of glory","an event under way","a new podium"],He=t=>qe.indexOf(t);function re({tables:t,events:n},e){let o=n.map(({code:m})=>m),s=t.filter(({event:m=""})=>!o.includes(m)),r=(m,l,...d)=>({programme:l,merits:[He(m),...d]}),i=[r("nothing",{tables:[]},1/0),...n.map(m=>{let{code:l,entrants:d,idle_seconds:p}=m,u=Je(m,t,l===e.event);return r(u,{event:l,tables:[]},d,+(l===e.event),-p)}),...s.flatMap(m=>{let{code:l,status:d,idle_seconds:p}=m,u=e.tables.includes(l);if(d==="finished"&&!u)return[];let $=d==="open"?[l]:je(s,m,e);return r(it(m),{tables:$},0,+u,-p)})],c=(m,l)=>{var d;return(d=m.map((p,u)=>p-l[u]).find(Boolean))!=null?d:0};return i.reduce((m,l)=>c(l.merits,m.merits)>0?l:m).programme}var ie=(t,n)=>!!(n&&n.status!=="open")&&(t.idle_seconds>=oe||(n==null?void 0:n.status)==="finished");function je(t,n,e){let o=it(n);if(n.result&&o!=="a moment of glory")return[n.code];function s(r){let[i,c]=[it(r),e.tables.includes(r.code)];return r.status!=="playing"?c&&i==="a moment of glory":n.result?c:i===o||c&&i!=="nothing"&&V(r)===V(n)}return t.filter(s).sort((r,i)=>r.number-i.number).map(({code:r})=>r)}var V=({seats:t})=>Math.min(t.filter(({kind:n})=>n==="person").length,2);function it(t){let{status:n,attended:e,result:o,idle_seconds:s}=t,r=(...c)=>c[V(t)];return n==="finished"?(o==null?void 0:o.reason)==="closed"||s>=Q?"nothing":s>=rt?"old news":s<oe?"a moment of glory":r("bots' result","one person's result","people's result"):!e&&s>=We?"nothing":!(e||n==="playing"&&V(t)>1)||s>=se?"a table left alone":n==="playing"?r("bots","one person","people"):r("bots","somebody gathering","people gathering")}function Je({code:t,status:n,entrants:e,idle_seconds:o},s,r){if(n==="finished")return!r||o>=Q?"nothing":o<Ge?"a new podium":o<rt?"a podium":"old news";let i=o<st/2;if(n==="playing"){let c=s.filter(m=>m.event===t&&m.status==="playing");return i||c.some(m=>m.idle_seconds<se)?"an event under way":o>=Q?"nothing":o<rt?"an event with entrants":"an idle event"}return e>1&&i?"an event filling":e>0&&o<Q?"an event with entrants":i?"an empty event":"an idle event"}var Ue=4e3,ze=50;function ce(t,n,e){let[o,s]=g(void 0),[r,i]=g(0),[c]=g({busy:!1,again:!1});v(()=>{let l=setTimeout(()=>i(d=>d+1),Ue);return c.busy?c.again=!0:t.connected&&m(),()=>clearTimeout(l)},[n,r]);async function m(){Object.assign(c,{busy:!0,again:!1});let l=e&&await Ke(t,o==null?void 0:o.tables[0],e)||await Qe(t);l&&JSON.stringify(l)!==JSON.stringify(o)&&s(l),c.busy=!1,c.again&&i(d=>d+1)}return o}async function Ke(t,n,e){let o=async i=>i?(await t.tables({codes:[i]})).tables[0]:void 0,s=await o(e);if(!s)return;let r=n!==e&&await o(n)||s;for(;;){let i=await o(r.rematch);if(!i||!ie(r,i))return{tables:[r.code]};r=i}}async function Qe(t){var i;let n=Ve(),e=await Promise.all([t.query({type:"list_tables",status:"open"}),t.query({type:"list_tables",status:"playing"}),t.query({type:"find_tables",codes:n.tables.slice(0,ze)}),t.query({type:"list_events"}),...n.event?[t.query({type:"list_events",finished:!0})]:[]]);if(e.some(({type:c})=>c==="refused"))return;let o=ae(e.flatMap(c=>c.type==="tables"?c.tables:[])),s=ae(e.flatMap(c=>c.type==="events"?c.events:[])),r=re({tables:o,events:s},n);return lt("tv",`${(i=r.event)!=null?i:""}:${r.tables}`),r}function Ve(){var e;let[t,n=""]=((e=ct("tv"))!=null?e:"").split(":");return{event:t||void 0,tables:n.split(",").filter(Boolean)}}var ae=t=>[...new Map(t.map(n=>[n.code,n])).values()];function Xe({client:t,state:{server:n,lobbyEdition:e},pinned:o,event:s}){var i;dt(f("title")),jt(!0);let r=(i=F(t,s,0))==null?void 0:i.refused;return n?s&&!r?a`<${ot} key=${s} ...${{client:t,server:n}} code=${s} />`:a`<${Ye}
        key=${o}
        ...${{client:t,server:n,pinned:o}}
        edition=${e}
      />`:a`<${_}><h1>${f("title")}</h1><//>`}function Ye({client:t,server:n,pinned:e,edition:o}){let s=ce(t,o,e);if(!s)return a`<${_} />`;let{event:r,tables:i}=s;return r?a`<${ot} key=${r} ...${{client:t,server:n}} code=${r} />`:i.length===0?a`<div class="television"><${U} server=${n} /></div>`:i.length===1?a`<${z} key=${i[0]} ...${{client:t,server:n}} code=${i[0]} />`:a`<${_} kind="boards">
    <h1 class="unseen">${f("title")}</h1>
    <${K} url=${t.url} codes=${i} title=${String}><${M} server=${n} /><//>
  <//>`}export{Xe as Television};
