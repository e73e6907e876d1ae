import{a as J,b as X,c as tt}from"./with-awards.js?{edition}";import{Ba as H,C as D,Ca as E,Cb as _,Na as q,Q as B,b as S,ca as P,d as n,da as W,f as I,ma as N,tb as G,v as l,z as U}from"./page.js?{edition}";var[u,v,M,F]=[1080,48,210,180],m=u-2*v,et=/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;async function K(o){let e=document.createElement("div");S(n`<${R} table=${o} alone />`,e);let s=new XMLSerializer().serializeToString(e.children[0]);S(null,e);let t=new Image;t.src=`data:image/svg+xml,${encodeURIComponent(s.replace(et,"�"))}`,await t.decode();let{width:a,height:$}=t,r=Object.assign(document.createElement("canvas"),{width:a,height:$}),c=r.getContext("2d");c==null||c.drawImage(t,0,0);let i=c&&await new Promise(g=>r.toBlob(g));if(!i)throw new Error("The browser made no picture");return{file:i,source:r.toDataURL()}}function R({table:o,alone:e}){var L;let{board:s,view:t,story:a}=o,{game:$,colours:r,figures:c,result:i,ended:g}=t,[j,Q,p]=[E(t).length>0,X(o),B(s)],k=j?E(t):t.seats.map((d,w)=>w),h=Math.min(m*p.height/p.width,m),O=h*p.width/p.height,y=Math.round(M+h+v+F*Math.ceil(k.length/2)),b=g&&new Date(g).toLocaleDateString(D.language,{dateStyle:"long"}),[z]=H(t);return n`<svg class="souvenir" width=${u} height=${y} viewBox="0 0 ${u} ${y}" lang=${D.language}>
    ${e&&n`<style>
          ${nt()}</style
        ><${W} />`}
    <rect width=${u} height=${y} />
    <text class="small" x=${u/2} y="64">${[l("title"),b!=null?b:[]].flat().join(" · ")}</text>
    <text class="large" x=${u/2} y="162" font-size=${x(z,m,84)}>${z}</text>
    <svg x=${(u-O)/2} y=${M} width=${O} height=${h}>
      <${q} ...${{board:s,game:$,colours:r,figures:c}} latest=${[]}>
        <${_} board=${s} journeys=${a.journeys} colour=${r[(L=i==null?void 0:i.winner)!=null?L:0]} />
      <//>
    </svg>
    ${k.map((d,w)=>{var T;let[V,Y]=[v+w%2*m/2,M+h+v+F*(w>>1)],[A,C]=[U(t.seats[d]),j?(T=t.places)==null?void 0:T[d]:void 0],f=Q.find(Z=>Z.seat===d);return n`<g transform="translate(${V} ${Y+30})">
        ${d===(i==null?void 0:i.winner)?n`<g transform="translate(55 -4)"><${G} name="cup" /></g>`:C&&n`<text class="small" x="55" y="10">${l(`place.${C}`)}</text>`}
        <use href="#${P(t,d)}" transform="translate(140 2) scale(1.35)" />
        <text x="180" y="12" font-size=${x(A,m/2-190,42)}>${A}</text>
        ${f&&n`<g transform="translate(55 78) scale(1.1)"
              ><${J} kind=${f.award.kind} colour=${f.colour}
            /></g>
            <text
              class="title"
              x="112"
              y="72"
              font-size=${x(f.title,m/2-122,32)}
              >${f.title}</text
            >
            <text class="feat" x="112" y="106" font-size=${x(f.feat,m/2-122,26)}
              >${f.feat}</text
            >`}
      </g>`})}
  </svg>`}var nt=()=>[...document.styleSheets].flatMap(o=>[...o.cssRules].map(({cssText:e})=>e)).join("");function x(o,e,s){var a;let t=document.createElement("canvas").getContext("2d");return t&&(t.font=`bold ${s}px system-ui, sans-serif`),s*Math.min(1,e/((a=t==null?void 0:t.measureText(o).width)!=null?a:e))}function ot({table:o}){let[e,s]=I(null),[t,a]=I(!1);async function $(){if(t)return;a(!0);let r=await K(o).catch(()=>{});if(r){let c={href:URL.createObjectURL(r.file),download:`iceflow-${o.view.code}.png`};Object.assign(document.createElement("a"),c).click()}s({source:r==null?void 0:r.source}),a(!1)}return n`
    <button aria-busy=${t} onClick=${$}>${l("ending.picture")}</button>
    ${e&&n`<${N} title=${l("ending.picture")} onClose=${()=>s(null)}>
        <p class="quiet">${l(e.source?"ending.picture.saved":"ending.picture.unsaved")}</p>
        <div class="keepsake">
          ${e.source?n`<img src=${e.source} alt=${l("ending.picture.of")} />`:n`<${R} table=${o} />`}
        </div>
      <//>`}
  `}export{tt as Awards,ot as SavePicture};
